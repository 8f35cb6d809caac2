//! Compiles the counter's inner loop for AVX2, which finds the least of eight images in a few steps.
#![allow(unsafe_code)]

/// Runs a job, with AVX2 if the processor has it. Only what is inlined into the job gains.
pub fn with_avx2_if_present(job: impl FnOnce()) {
    #[target_feature(enable = "avx2")]
    fn with_avx2(job: impl FnOnce()) {
        job();
    }
    // SAFETY: called only if the feature is there.
    if is_x86_feature_detected!("avx2") { unsafe { with_avx2(job) } } else { job() }
}
