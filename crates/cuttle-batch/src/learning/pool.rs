//! Threads that help their caller with a step.
//!
//! A step lasts about as long as it takes to wake a thread or two. `rayon` puts a caller from
//! outside its pool to sleep for each job, and its queue allocates; `thread::scope` starts new
//! threads. Here the caller works too, and never waits for a helper that has not begun.

use std::hint::spin_loop;
use std::io;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, RwLock};
use std::thread::{self, Thread};
use std::time::{Duration, Instant};

use super::split::Split;

/// How long a thread spins before it sleeps.
const SPIN_TIME: Duration = Duration::from_micros(200);

/// The most games in a piece, so that they stay in the cache while it is worked on.
const LARGEST_PIECE: usize = 256;

/// Work for any number of threads. Each passes its own number, which for the caller is 0.
type Job<'a> = &'a (dyn Fn(usize) + Sync);

pub(super) struct Pool {
    helpers: Vec<Thread>,
    shared: Arc<Shared>,
    /// Held from the posting of a job to its removal, so that jobs do not overlap.
    turn: Mutex<()>,
}

/// What the helpers watch.
#[derive(Default)]
struct Shared {
    /// A helper holds the read lock for as long as it runs the job.
    job: RwLock<Option<Job<'static>>>,
    /// Changes when there is a new job, or the pool is closed.
    round: AtomicUsize,
    closed: AtomicBool,
    panicked: AtomicBool,
}

impl Pool {
    /// A pool of `threads`, of which the caller is one.
    pub(super) fn start(threads: usize) -> io::Result<Pool> {
        let mut pool = Pool { helpers: Vec::new(), shared: Arc::default(), turn: Mutex::new(()) };
        for number in 1..threads {
            let shared = Arc::clone(&pool.shared);
            let thread = thread::Builder::new().name("cuttle-batch".into());
            pool.helpers.push(thread.spawn(move || shared.help(number))?.thread().clone());
        }
        Ok(pool)
    }

    /// Cuts `all` into pieces, and has whichever thread is free `work` on the next. It allocates
    /// nothing.
    ///
    /// This is guided self-scheduling: the pieces shrink with what is left, down to `smallest`
    /// games, so that few locks are taken and yet the threads finish together.
    pub(super) fn share<S: Split + Send>(&self, all: S, smallest: usize, work: impl Fn(S) + Sync) {
        let threads = self.helpers.len() + 1;
        let alone = threads == 1 || all.games() <= smallest;
        let left = Mutex::new(Some(all));
        let take = |number: usize| {
            let mut left = lock(&left);
            let all = left.take()?;
            let games = all.games();
            let size = (games / (2 * threads)).clamp(smallest, LARGEST_PIECE);
            if size >= games {
                return Some(all);
            }
            // Working from both ends keeps a game in the cache of the thread that had it before.
            let from_front = number.is_multiple_of(2);
            let (front, back) = all.split(if from_front { size } else { games - size });
            let (piece, rest) = if from_front { (front, back) } else { (back, front) };
            *left = Some(rest);
            Some(piece)
        };
        let job = |number| std::iter::from_fn(|| take(number)).for_each(&work);
        if alone { job(0) } else { self.run(&job) }
    }

    /// Runs `job` on this thread, and on each helper that comes in time.
    #[expect(unsafe_code, reason = "lending a borrowed closure to threads that outlive it")]
    fn run(&self, job: Job<'_>) {
        let _turn = lock(&self.turn);
        // If the caller panicked in the last job, it never read this.
        self.shared.panicked.store(false, Ordering::Relaxed);
        let guard = JobGuard(&self.shared);
        // SAFETY: only the lifetime changes, so the reference must not be used once this function
        // is left. It is kept in `shared.job` alone, and a helper uses it only under that read lock.
        // `guard` is dropped on return and on unwinding: it takes the write lock, which waits
        // for every such use, and then removes the reference.
        let lent = unsafe { std::mem::transmute::<Job<'_>, Job<'static>>(job) };
        self.shared.set(Some(lent));
        self.call_helpers();
        job(0);
        drop(guard);
        assert!(!self.shared.panicked.load(Ordering::Relaxed), "a helper thread panicked");
    }

    fn call_helpers(&self) {
        self.shared.round.fetch_add(1, Ordering::Release);
        self.helpers.iter().for_each(Thread::unpark);
    }
}

/// The helpers are not joined: they hold nothing of the caller's, and end by themselves.
impl Drop for Pool {
    fn drop(&mut self) {
        self.shared.closed.store(true, Ordering::Relaxed);
        self.call_helpers();
    }
}

impl Shared {
    /// Replaces the job, once no helper is running it.
    fn set(&self, job: Option<Job<'static>>) {
        *spin_for(|| self.job.try_write().ok())
            .unwrap_or_else(|| self.job.write().unwrap_or_else(PoisonError::into_inner)) = job;
    }

    /// The life of a helper.
    fn help(&self, number: usize) {
        let mut seen = 0;
        loop {
            let news = || Some(self.round.load(Ordering::Acquire)).filter(|&round| round != seen);
            let Some(round) = spin_for(news) else {
                thread::park();
                continue;
            };
            seen = round;
            if self.closed.load(Ordering::Relaxed) {
                return;
            }
            // If the lock is taken, this job is over, and the next one will be a new round.
            if let Ok(posted) = self.job.try_read()
                && let Some(job) = *posted
                && catch_unwind(AssertUnwindSafe(|| job(number))).is_err()
            {
                self.panicked.store(true, Ordering::Relaxed);
            }
        }
    }
}

/// Takes the job down when it is dropped.
struct JobGuard<'a>(&'a Shared);

impl Drop for JobGuard<'_> {
    fn drop(&mut self) {
        self.0.set(None);
    }
}

/// The first answer that `attempt` gives within [`SPIN_TIME`].
fn spin_for<T>(attempt: impl Fn() -> Option<T>) -> Option<T> {
    attempt().or_else(|| {
        let start = Instant::now();
        std::iter::repeat_with(spin_loop)
            .take_while(|()| start.elapsed() < SPIN_TIME)
            .find_map(|()| attempt())
    })
}

/// A panic leaves nothing half done under these locks.
pub(super) fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

#[cfg(test)]
mod tests {
    use std::sync::Barrier;

    use super::*;

    /// Has each of three threads take one piece, and then call `then` with whether it is a helper.
    fn on_all_three(pool: &Pool, then: impl Fn(bool) + Sync) {
        let (all_here, caller) = (Barrier::new(3), thread::current().id());
        pool.share(0..3, 1, |_| {
            all_here.wait();
            then(thread::current().id() != caller);
        });
    }

    #[test]
    fn each_piece_is_done_once_before_the_call_returns() {
        let pool = Pool::start(3).unwrap();
        let mut counts = [0; 40];
        for round in 1..=500 {
            pool.share(&mut counts[..], 1, |piece| piece.iter_mut().for_each(|count| *count += 1));
            assert_eq!(counts, [round; 40]);
        }
    }

    #[test]
    fn sleeping_helpers_are_woken() {
        let (pool, helped) = (Pool::start(3).unwrap(), AtomicUsize::new(0));
        for _ in 0..3 {
            thread::sleep(20 * SPIN_TIME);
            on_all_three(&pool, |helper| _ = helped.fetch_add(helper.into(), Ordering::Relaxed));
        }
        assert_eq!(helped.into_inner(), 6);
    }

    #[test]
    fn a_caller_that_panics_still_waits_for_its_helpers() {
        let (pool, finished) = (Pool::start(3).unwrap(), AtomicUsize::new(0));
        let slow_help = |helper: bool| {
            assert!(helper);
            thread::sleep(Duration::from_millis(100));
            finished.fetch_add(1, Ordering::Relaxed);
        };
        assert!(catch_unwind(AssertUnwindSafe(|| on_all_three(&pool, slow_help))).is_err());
        assert_eq!(finished.load(Ordering::Relaxed), 2);
    }

    #[test]
    fn a_helpers_panic_reaches_the_caller_and_the_pool_goes_on() {
        let pool = Pool::start(3).unwrap();
        let failing = || on_all_three(&pool, |helper| assert!(!helper));
        assert!(catch_unwind(AssertUnwindSafe(failing)).is_err());
        on_all_three(&pool, |_| {});
    }

    #[test]
    fn a_panic_on_every_thread_does_not_fail_the_next_job() {
        let pool = Pool::start(3).unwrap();
        let failing = || on_all_three(&pool, |_| panic!("on every thread"));
        assert!(catch_unwind(AssertUnwindSafe(failing)).is_err());
        on_all_three(&pool, |_| {});
    }

    #[test]
    fn the_helpers_end_with_the_pool() {
        let shared = Arc::downgrade(&Pool::start(3).unwrap().shared);
        let start = Instant::now();
        while shared.strong_count() > 0 {
            assert!(start.elapsed() < Duration::from_secs(60));
            thread::sleep(SPIN_TIME);
        }
    }
}
