//! The air, and the depth and load of the diver to play, each changed by itself.

use tidetable_rules::deep_sea::{Place, Stance, Tile};

use super::Draft;

impl Draft {
    fn diver(&self) -> Option<&Stance> {
        self.position.divers.get(self.position.seat.index())
    }

    fn diver_mut(&mut self) -> Option<&mut Stance> {
        self.position.divers.get_mut(self.position.seat.index())
    }

    pub(crate) fn air(&self) -> Option<u8> {
        Some(self.position.air)
    }

    pub(crate) fn set_air(&mut self, air: u8) -> Option<()> {
        self.position.air = air;
        Some(())
    }

    pub(crate) fn depth(&self) -> Option<u8> {
        if let Place::Water(depth) = self.diver()?.place { Some(depth) } else { None }
    }

    pub(crate) fn set_depth(&mut self, depth: u8) -> Option<()> {
        self.diver_mut()?.place = Place::Water(depth);
        Some(())
    }

    pub(crate) fn load(&self) -> Option<u8> {
        self.depth().and(self.diver()).map(|diver| diver.hand.len() as u8)
    }

    /// Takes the nearest treasures, or puts the latest back on the nearest blanks. The air stays as
    /// it is, unless that breath cannot have left so much.
    pub(crate) fn set_load(&mut self, load: u8) -> Option<()> {
        while self.load()? < load {
            let tile = self.nearest_tile(|tile| tile != Tile::Blank)?;
            let taken = std::mem::replace(tile, Tile::Blank).treasure();
            self.diver_mut()?.hand.extend(taken);
        }
        while self.load()? > load {
            let dropped = self.diver_mut()?.hand.pop()?;
            *self.nearest_tile(|tile| tile == Tile::Blank)? = Tile::Treasure(dropped);
        }
        self.set_air(self.position.air.min(self.variants.air() - load))
    }

    /// On the way that the diver came, or failing that below. A tile being searched is left alone.
    fn nearest_tile(&mut self, fits: fn(Tile) -> bool) -> Option<&mut Tile> {
        let depth = self.depth()?.into();
        let (above, below) = self.position.path.split_at_mut_checked(depth)?;
        let above = above.iter_mut().rev().skip(self.position.has_swum.into());
        above.chain(below).find(|tile| fits(**tile))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::table::editing::Draft as _;

    #[test]
    fn a_load_comes_from_the_path_and_goes_back_to_it() {
        let mut draft = Draft::default();
        draft.set_load(4).unwrap();
        let blanks = draft.position.path.iter().take(6).map(|&tile| tile == Tile::Blank);
        assert_eq!(blanks.collect::<Vec<_>>(), [true, true, true, false, true, false]);
        assert_eq!((draft.problem(), draft.load(), draft.air()), (None, Some(4), Some(21)));
        draft.set_load(0).and(draft.set_air(25)).unwrap();
        assert_eq!(draft, Draft::default());
    }
}
