//! The features of what can go wrong: oil, and the animals in its way.

use tidetable_rules::spill::{Danger, Depth, Sectors};

use super::Features;
use crate::spill::outlook::Outlook;

impl Features {
    pub(super) fn oil(&mut self, outlook: &Outlook) {
        let sea = outlook.game.sea();
        let [first, rest @ ..] = outlook.team;
        self.one_of(sea.spill_outs().len(), 8);
        self.count(sea.oiled(Depth::Inner).len(), 0.1);
        self.count(sea.brimming().len(), 0.2);
        self.chance_of_hit(outlook, sea.brimming());
        for depth in Depth::ALL {
            self.nearness(first, sea.oiled(depth));
        }
        for member in rest {
            self.count(sea.oil(member.ship), 0.5);
            self.count((sea.oiled(Depth::Middle) & member.ship.within(2)).len(), 0.5);
        }
        // A stretch of the ring that no ship can reach soon is where trouble grows.
        let covered = outlook.team.iter().fold(Sectors::NONE, |all, m| all | m.ship.within(3));
        self.count((sea.oiled(Depth::Middle) - covered).len(), 0.3);
    }

    /// How many of the tower's 24 ways end in these sectors, alone and by the dice to fall.
    #[inline(never)]
    fn chance_of_hit(&mut self, outlook: &Outlook, sectors: Sectors) {
        let full = outlook.game.sea().spill_outs();
        let fed = sectors & full.turned(1);
        let ways = sectors.len() + fed.len() + (fed & full.turned(2)).len();
        self.count(ways, 0.2);
        self.count(ways, 0.05 * f32::from(outlook.falling));
    }

    pub(super) fn sickness(&mut self, outlook: &Outlook) {
        let (sea, sick) = (outlook.game.sea(), outlook.sick_bay);
        let kinds = sick.kinds();
        // How many more of a species would lose the game, less one.
        let leeway = |species| match sick[species] {
            0 => (Danger::SICK_KINDS - 1).saturating_sub(kinds).min(2),
            count => (Danger::SICK_OF_A_KIND - 1).saturating_sub(count),
        };
        self.one_of(kinds, 7);
        self.one_of(sick.total() - kinds, 4);
        self.count((sick.most() >= Danger::SICK_OF_A_KIND).into(), 1.0);

        // By leeway, the animals that the next die in their sector hits: healthy, and contaminated.
        let mut in_line = [[Sectors::NONE; 2]; 3];
        let (mut trapped, mut critical, mut at_sea) = (Sectors::NONE, Sectors::NONE, 0);
        for (layer, depth) in Depth::HABITAT.into_iter().enumerate() {
            let free = sea.inhabited(depth) - sea.oiled(depth);
            for sector in ((free & sea.oiled(Depth::ALL[layer])) | outlook.trapped[layer]).iter() {
                let Some(animal) = sea.animal(sector.space(depth)) else { continue };
                let leeway = usize::from(leeway(animal.species));
                if free.contains(sector) {
                    let set = &mut in_line[leeway][usize::from(animal.contaminated)];
                    *set = *set | sector.within(0);
                } else if leeway == 0 {
                    critical = critical | sector.within(0);
                }
            }
            trapped = trapped | outlook.trapped[layer];
            at_sea += free.len();
        }
        for sectors in in_line.into_iter().flatten() {
            self.chance_of_hit(outlook, sectors);
        }
        let first = outlook.team[0];
        self.count(((in_line[0][0] | in_line[1][0]) - first.ship.within(4)).len(), 0.5);
        self.count(at_sea, 0.04);
        self.count(trapped.len(), 0.5);
        self.count(critical.len(), 1.0);
        self.count((critical - first.ship.within(3 * first.reach())).len(), 1.0);
        self.nearness(first, trapped);
    }
}
