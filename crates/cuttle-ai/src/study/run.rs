//! One run of a study: it plays the games that the folder lacks.

use std::ops::ControlFlow;

use super::contender::Contender;
use super::folder::Folder;
use super::learners::{Learner, Learners};
use super::play::{self, Fingerprints, Tally};
use super::series::{Pairing, Series};
use crate::parallel::in_order;
use crate::study::error::StudyError;

pub(super) struct Run<'a, W> {
    folder: &'a Folder,
    /// The series that were asked for, each with what has been played of it.
    series: Vec<Series>,
    tallies: Vec<Tally>,
    learners: Learners,
    /// It is told the units that are `done`, and their `total`.
    watch: W,
    done: u64,
    total: u64,
}

impl<W: FnMut(u64, u64) -> ControlFlow<()> + Send> Run<'_, W> {
    pub(super) fn play(folder: &Folder, series: Vec<Series>, watch: W) -> Result<(), StudyError> {
        let begin = |series: &Series| Tally { planned: series.deals, ..Tally::default() };
        let load =
            |series: &Series| folder.load(series).map(|it| it.unwrap_or_else(|| begin(series)));
        let tallies = series.iter().map(load).collect::<Result<Vec<_>, StudyError>>()?;
        let units = series.iter().zip(&tallies).map(|(series, so_far)| series.units(so_far.deals));
        let total = units.map(|units| units.count() as u64).sum();
        let learners = Learners::default();
        let mut run = Run { folder, series, tallies, learners, watch, done: 0, total };
        if run.train()?.is_break() {
            return Ok(());
        }
        run.check_bots()?;
        // The screening decides the rule sets of the finalists.
        let is_finalist = |pairing| matches!(pairing, Pairing::Finalist(_));
        if run.play_all(|pairing| !is_finalist(pairing))?.is_continue() {
            run.choose_finalists()?;
            _ = run.play_all(is_finalist)?;
        }
        Ok(())
    }

    fn train(&mut self) -> Result<ControlFlow<()>, StudyError> {
        for learner in Learner::ALL {
            let mut contenders = self.series.iter().flat_map(|series| series.pairing.contenders());
            if !contenders.any(|contender| contender == Contender::Learner(learner)) {
                continue;
            }
            let mut network = self.folder.load_network(learner)?;
            if network.is_none() {
                let settings = self.folder.settings;
                network =
                    learner.train(settings.seed, settings.size, || (self.watch)(0, self.total));
                network
                    .iter()
                    .try_for_each(|network| self.folder.save_network(learner, network))?;
            }
            let Some(network) = network else { return Ok(ControlFlow::Break(())) };
            self.learners.insert(learner, network);
        }
        Ok(ControlFlow::Continue(()))
    }

    /// Refuses to add to games that other bots played, or that were played to another plan.
    fn check_bots(&mut self) -> Result<(), StudyError> {
        let mut fingerprints = Fingerprints::new(&self.learners);
        for (series, tally) in self.series.iter().zip(&mut self.tallies) {
            let bots = fingerprints.of(series).map_err(StudyError::of_game)?;
            if tally.planned != series.deals || (tally.deals > 0 && tally.bots != bots) {
                return Err(StudyError::OtherBots { path: self.folder.path_of(series) });
            }
            tally.bots = bots;
        }
        Ok(())
    }

    /// Gives each finalist the handicap of its place, by how near to 0 the screening's lead was.
    fn choose_finalists(&mut self) -> Result<(), StudyError> {
        for (index, finalist) in self.series.iter().enumerate() {
            let Pairing::Finalist(place) = finalist.pairing else { continue };
            let screened = self.series.iter().zip(&self.tallies).filter_map(|(series, tally)| {
                let Pairing::Screened(handicap) = series.pairing else { return None };
                let unfairness = (tally.first_player_score().value() - 0.5).abs();
                (series.rules == finalist.rules).then_some((handicap, unfairness))
            });
            let mut screened = Vec::from_iter(screened);
            screened.sort_by(|(_, a), (_, b)| a.total_cmp(b));
            let (tally, (handicap, _)) = (&mut self.tallies[index], screened[place]);
            if tally.handicap.replace(handicap).is_some_and(|saved| saved != handicap) {
                return Err(StudyError::OtherBots { path: self.folder.path_of(finalist) });
            }
        }
        Ok(())
    }

    /// Plays the `chosen` series to their ends, and saves after each unit.
    fn play_all(
        &mut self,
        chosen: impl Fn(Pairing) -> bool,
    ) -> Result<ControlFlow<()>, StudyError> {
        let Run { folder, series, tallies, learners, watch, done, total } = self;
        let indices = (0..series.len()).filter(|&index| chosen(series[index].pairing));
        let units = Vec::from_iter(indices.flat_map(|index| {
            let Tally { deals, handicap, .. } = tallies[index];
            series[index].units(deals).map(move |deals| (index, handicap, deals))
        }));
        let work = |unit: u64| {
            let (index, handicap, deals) = units[unit as usize].clone();
            let played = play::play(&series[index], handicap, learners, deals);
            Ok((index, played.map_err(StudyError::of_game)?))
        };
        let mut flow = ControlFlow::Continue(());
        in_order::<_, StudyError>(units.len() as u64, work, |(index, unit)| {
            tallies[index].add(unit);
            folder.save(&series[index], &tallies[index])?;
            *done += 1;
            flow = watch(*done, *total);
            Ok(flow)
        })?;
        Ok(flow)
    }
}
