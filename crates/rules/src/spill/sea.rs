//! What lies on the ring: oil and animals.

use super::{Animal, Depth, Sector, Sectors, Space, Species};

/// The board. Each fact is a set of sectors by depth, which keeps it small and quick to ask.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Sea {
    oiled: [Sectors; 3],
    inhabited: [Sectors; 3],
    contaminated: [Sectors; 3],
    /// By [`Depth::HABITAT`], and then by sector.
    species: [[Species; Sector::COUNT]; 2],
}

impl Sea {
    pub(super) const EMPTY: Self = Self {
        oiled: [Sectors::NONE; 3],
        inhabited: [Sectors::NONE; 3],
        contaminated: [Sectors::NONE; 3],
        species: [[Species::Dolphin; Sector::COUNT]; 2],
    };

    /// The sectors with a die at this depth.
    #[inline]
    pub fn oiled(&self, depth: Depth) -> Sectors {
        self.oiled[depth as usize]
    }

    /// The sectors with an animal at this depth.
    #[inline]
    pub fn inhabited(&self, depth: Depth) -> Sectors {
        self.inhabited[depth as usize]
    }

    /// The sectors with a contaminated animal at this depth.
    #[inline]
    pub fn contaminated(&self, depth: Depth) -> Sectors {
        self.contaminated[depth as usize]
    }

    /// The sectors with an animal under a die at this depth.
    #[inline]
    pub fn trapped(&self, depth: Depth) -> Sectors {
        self.inhabited(depth) & self.oiled(depth)
    }

    /// How many dice the sector holds, 0 to 3.
    #[inline]
    pub fn oil(&self, sector: Sector) -> u8 {
        self.oiled.iter().map(|layer| u8::from(layer.contains(sector))).sum()
    }

    #[inline]
    pub fn has_oil(&self, space: Space) -> bool {
        self.oiled(space.depth).contains(space.sector)
    }

    /// All the dice on the board.
    #[inline]
    pub fn dice(&self) -> u8 {
        self.oiled.iter().map(|layer| layer.len()).sum()
    }

    /// The full sectors.
    #[inline]
    pub fn spill_outs(&self) -> Sectors {
        self.oiled(Depth::Outer)
    }

    /// The sectors that are one die from a spill-out.
    #[inline]
    pub fn brimming(&self) -> Sectors {
        self.oiled(Depth::Middle) - self.spill_outs()
    }

    #[inline]
    pub fn animal(&self, space: Space) -> Option<Animal> {
        if !self.inhabited(space.depth).contains(space.sector) {
            return None;
        }
        let species = self.species[layer(space)][space.sector.index()];
        Some(Animal {
            species,
            contaminated: self.contaminated(space.depth).contains(space.sector),
        })
    }

    /// Every animal still at sea, clockwise.
    pub fn animals(&self) -> impl Iterator<Item = (Space, Animal)> {
        Space::habitats().filter_map(|space| Some((space, self.animal(space)?)))
    }

    /// The animals under a die, which go to the sick bay at the next clean-up.
    #[inline]
    pub(super) fn doomed(&self) -> impl Iterator<Item = Space> + use<> {
        spaces(Depth::HABITAT.map(|depth| self.trapped(depth)))
    }

    /// The animals with no die on them.
    #[inline]
    pub fn free_animals(&self) -> impl Iterator<Item = Space> + use<> {
        spaces(Depth::HABITAT.map(|depth| self.inhabited(depth) - self.oiled(depth)))
    }

    /// Where a die sent to this sector comes to rest, after any overflow.
    #[inline]
    pub fn landing(&self, sent: Sector) -> Space {
        let mut sector = sent;
        // No die ever falls on a full sea, but a position can show one.
        while self.spill_outs().contains(sector) && self.spill_outs() != Sectors::ALL {
            sector = sector.offset(1);
        }
        sector.space(match self.oil(sector) {
            0 => Depth::Inner,
            1 => Depth::Middle,
            _ => Depth::Outer,
        })
    }

    /// The die that leaves this sector first.
    #[inline]
    pub(super) fn outermost_die(&self, sector: Sector) -> Option<Space> {
        let depth = Depth::ALL.get(usize::from(self.oil(sector)).checked_sub(1)?)?;
        Some(sector.space(*depth))
    }

    #[inline]
    pub(super) fn set_oil(&mut self, space: Space, oiled: bool) {
        self.oiled[space.depth as usize].set(space.sector, oiled);
    }

    #[inline]
    pub(super) fn put_animal(&mut self, space: Space, animal: Animal) {
        self.species[layer(space)][space.sector.index()] = animal.species;
        self.inhabited[space.depth as usize].set(space.sector, true);
        self.contaminated[space.depth as usize].set(space.sector, animal.contaminated);
    }

    #[inline]
    pub(super) fn take_animal(&mut self, space: Space) -> Option<Animal> {
        let animal = self.animal(space)?;
        self.inhabited[space.depth as usize].set(space.sector, false);
        self.contaminated[space.depth as usize].set(space.sector, false);
        Some(animal)
    }
}

#[inline]
fn layer(space: Space) -> usize {
    (space.depth == Depth::Outer).into()
}

#[inline]
fn spaces([middle, outer]: [Sectors; 2]) -> impl Iterator<Item = Space> {
    let middle = middle.iter().map(|sector| sector.space(Depth::Middle));
    middle.chain(outer.iter().map(|sector| sector.space(Depth::Outer)))
}
