//! One practice game, turned into lessons by TD(λ).

use tidetable_rules::deep_sea::{Action, DeepSea, HouseRule, Phase, Setup};
use tidetable_rules::{Game, Next, Seat, Step};

use crate::deep_sea::features::Features;
use crate::deep_sea::habits::Company;
use crate::deep_sea::hard::Hard;
use crate::deep_sea::judge::Judge;
use crate::deep_sea::network::Network;
use crate::deep_sea::outlook::Outlook;
use crate::deep_sea::style::{Style, one_of};
use crate::{Bot, Luck, Thinking};

/// Neighbouring positions teach much the same, so only this share of them is kept.
const KEPT: f32 = 0.5;
/// The share of games in which every seat is an expert, as `win_chances` assumes.
const SELF_PLAY: f32 = 0.28;
/// The share of an expert's choices that are tried at random, to learn what bad ones cost.
const CURIOSITY: [f32; 8] = [0.0, 0.0, 0.02, 0.02, 0.05, 0.05, 0.1, 0.3];
/// The blur of an expert's other choices, so that close rivals to the best get their turn.
const OPEN_MIND: f32 = 0.012;
/// A taste for or against taking that lasts a whole game, to try plans that need several steps.
const GREED: [f32; 8] = [-0.03, 0.0, 0.0, 0.0, 0.0, 0.0, 0.03, 0.08];

pub(super) struct Lesson {
    pub(super) features: Features,
    pub(super) target: Outlook,
}

/// Whom the network practises against.
#[derive(Clone, Copy)]
pub(super) enum Rivals {
    /// Itself and rules of thumb, at any table.
    Anyone,
    /// One `hard`, in a standard game.
    Hard,
}

#[derive(Clone, Copy)]
enum Player {
    /// The network, and known to be.
    Expert,
    /// The network with this blur, and known only by its habits.
    Incognito(f32),
    Sparring(Style),
    Hard,
}

enum Event {
    Rated(Outlook, Option<Box<Features>>),
    /// What an expert gave up to explore. Earlier positions are not to be blamed for it.
    Forgone(Outlook),
}

struct Episode<'a> {
    network: &'a Network,
    company: Company,
    hard: Option<Hard>,
    curiosity: f32,
    greed: f32,
    events: Vec<Event>,
    /// The outlook of the coming position, if choosing it has already given that.
    foreseen: Option<Outlook>,
}

/// Plays one game. `trace` is λ: how far a result reaches back.
pub(super) fn practise(
    network: &Network,
    rivals: Rivals,
    trace: f32,
    thinking: &mut Thinking,
    lessons: &mut Vec<Lesson>,
) -> Option<()> {
    let luck = &mut thinking.luck;
    let (setup, mut players, hard) = match rivals {
        Rivals::Anyone => (random_setup(luck), random_players(luck), None),
        Rivals::Hard => {
            let players = std::array::from_fn(|at| [Player::Expert, Player::Hard][at.min(1)]);
            (Setup::new(2), players, Some(Hard::new()))
        }
    };
    let mut game = DeepSea::new(&setup).ok()?;
    let experts = game.seats().filter(|seat| matches!(players[seat.index()], Player::Expert));
    let mut episode = Episode {
        network,
        company: experts.fold(Company::strangers(), Company::with_expert),
        hard,
        curiosity: one_of(&CURIOSITY, &mut thinking.luck),
        greed: one_of(&GREED, &mut thinking.luck),
        events: Vec::new(),
        foreseen: None,
    };
    let shares = loop {
        episode.rate(&game, &mut thinking.luck);
        let step = match game.next() {
            Next::Choice(seat) => {
                Step::Action(episode.choose(&game, &mut players[seat.index()], thinking)?)
            }
            Next::Chance => Step::Outcome(game.draw(thinking.luck.bits())?),
            Next::Over(shares) => break shares,
        };
        game.play(step, &mut ()).ok()?;
    };
    episode.teach(Outlook::of_finished(&game, shares), trace, lessons);
    Some(())
}

impl Episode<'_> {
    fn rate(&mut self, game: &DeepSea, luck: &mut Luck) {
        let foreseen = self.foreseen.take();
        if matches!(game.phase(), Phase::Declare | Phase::Roll { .. } | Phase::Reveal(_)) {
            let features = || Features::new(game, &self.company);
            let kept = (luck.fraction() < KEPT).then(|| Box::new(features()));
            let outlook = foreseen.unwrap_or_else(|| match &kept {
                Some(features) => self.network.rate(features),
                None => self.network.rate(&features()),
            });
            self.events.push(Event::Rated(outlook, kept));
        }
    }

    fn choose(
        &mut self,
        game: &DeepSea,
        player: &mut Player,
        thinking: &mut Thinking,
    ) -> Option<Action> {
        let (luck, seat) = (&mut thinking.luck, game.seat());
        let action = match player {
            Player::Expert => {
                let options = Judge::new(self.network, &self.company).options(game, 0);
                let blur = if luck.fraction() < self.curiosity { 100.0 } else { OPEN_MIND };
                let (action, outlook) = options.best_by(&mut |action, outlook| {
                    let greed = self.greed * f32::from(action == Action::Take);
                    outlook.appeal(seat) + (blur * luck.spread() + greed)
                })?;
                self.events.push(Event::Forgone(options.best()?.1.plus(-1.0, &outlook)));
                self.foreseen = Some(outlook);
                action
            }
            Player::Incognito(blur) => {
                let options = Judge::new(self.network, &Company::EXPERTS).options(game, 0);
                options.best_by(&mut |_, outlook| outlook.appeal(seat) + *blur * luck.spread())?.0
            }
            Player::Sparring(style) => style.choose(game, thinking)?,
            Player::Hard => self.hard.as_mut()?.choose(game, thinking)?,
        };
        self.company.observe(game, action);
        self.hard.iter_mut().for_each(|hard| hard.observe(game, Step::Action(action)));
        Some(action)
    }

    fn teach(self, mut target: Outlook, trace: f32, lessons: &mut Vec<Lesson>) {
        for event in self.events.into_iter().rev() {
            target = match event {
                Event::Forgone(loss) => target.plus(1.0, &loss),
                Event::Rated(outlook, kept) => {
                    lessons.extend(kept.map(|features| Lesson { features: *features, target }));
                    outlook.plus(trace, &target.plus(-1.0, &outlook))
                }
            };
        }
    }
}

fn random_setup(luck: &mut Luck) -> Setup {
    let mut setup = Setup::new(one_of(&[2, 2, 2, 3, 3, 4, 4, 4, 5, 6], luck));
    let mut sometimes = || luck.below(5) == 0;
    setup.variants.short_game = sometimes();
    setup.variants.thin_air = sometimes();
    setup.variants.boost = sometimes();
    setup.variants.house = HouseRule::ALL.into_iter().filter(|_| sometimes()).collect();
    setup
}

/// The network reads seats alike and the starter is drawn, so the learner can always sit first.
fn random_players(luck: &mut Luck) -> [Player; Seat::MAX] {
    if luck.fraction() < SELF_PLAY {
        return [Player::Expert; Seat::MAX];
    }
    let are_alike = luck.below(2) == 0;
    let mut stranger = || match luck.below(4) {
        0 => Player::Incognito(one_of(&[0.0, 0.01, 0.03, 0.08], luck)),
        _ => Player::Sparring(Style::random(luck)),
    };
    let mut players =
        if are_alike { [stranger(); Seat::MAX] } else { [(); Seat::MAX].map(|()| stranger()) };
    players[0] = Player::Expert;
    players
}
