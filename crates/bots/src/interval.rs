//! How far a measured share may be from the true one.

/// How many standard errors hold 95% of a normal distribution.
pub const Z_95: f64 = 1.96;

/// Wilson's 95% interval for a share of `count` samples. It stays honest near either end.
///
/// ```
/// let [low, high] = tidetable_bots::share_interval(1.0, 10);
/// assert!((0.72..0.73).contains(&low) && high > 0.999);
/// ```
pub fn share_interval(share: f64, count: u64) -> [f64; 2] {
    let pull = Z_95 * Z_95 / count.max(1) as f64;
    let margin = (pull * share * (1.0 - share) + pull * pull / 4.0).sqrt();
    [-margin, margin].map(|off| ((share + pull / 2.0 + off) / (1.0 + pull)).clamp(0.0, 1.0))
}
