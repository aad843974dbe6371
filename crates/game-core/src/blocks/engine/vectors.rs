//! Which vector instructions the engine runs on.
//!
//! Work is compiled once for each kind. Only what is inlined into [`with_vectors`] gets the wider
//! instructions, so the functions under it are marked `#[inline(always)]`.

use fearless_simd::Level;

/// A kind of vector instructions that this CPU has. All give the same results.
#[derive(Clone, Copy, Debug)]
pub(super) enum Vectors {
    Plain,
    #[cfg(target_arch = "x86_64")]
    Avx2(fearless_simd::Avx2),
    #[cfg(target_arch = "x86_64")]
    Avx512(fearless_simd::Avx512),
    #[cfg(target_arch = "aarch64")]
    Neon(fearless_simd::Neon),
    /// A module cannot ask for these as it runs, so its build must.
    #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
    Wasm(fearless_simd::WasmSimd128),
}

impl Vectors {
    /// Where the target has only one answer, the other kinds are left out of the program.
    #[inline(always)]
    pub(super) fn fastest() -> Self {
        #[cfg(test)]
        if let Some(forced) = tests::FORCED.get() {
            return forced;
        }
        #[allow(unused_variables, reason = "some targets have only the plain kind")]
        let level = Level::try_detect().unwrap_or(Level::baseline());
        #[cfg(target_arch = "x86_64")]
        if let Some(simd) = level.as_avx512() {
            return Self::Avx512(simd);
        } else if let Some(simd) = level.as_avx2() {
            return Self::Avx2(simd);
        }
        #[cfg(target_arch = "aarch64")]
        if let Some(simd) = level.as_neon() {
            return Self::Neon(simd);
        }
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        if let Some(simd) = level.as_wasm_simd128() {
            return Self::Wasm(simd);
        }
        Self::Plain
    }
}

/// Runs `$work` with the fastest vectors, for which `$simd` is the token.
macro_rules! with_vectors {
    ($simd:pat => $work:expr) => {{
        use $crate::blocks::engine::vectors::{Vectors, using};
        match Vectors::fastest() {
            Vectors::Plain => using!(fearless_simd::Fallback::new(), $simd => $work),
            #[cfg(target_arch = "x86_64")]
            Vectors::Avx2(simd) => using!(simd, $simd => $work),
            #[cfg(target_arch = "x86_64")]
            Vectors::Avx512(simd) => using!(simd, $simd => $work),
            #[cfg(target_arch = "aarch64")]
            Vectors::Neon(simd) => using!(simd, $simd => $work),
            #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
            Vectors::Wasm(simd) => using!(simd, $simd => $work),
        }
    }};
}

/// Runs `$work` in a function that may use the instructions of `$token`.
macro_rules! using {
    ($token:expr, $simd:pat => $work:expr) => {{
        let token = $token;
        let $simd = token;
        fearless_simd::Simd::vectorize(
            token,
            #[inline(always)]
            || $work,
        )
    }};
}

pub(super) use {using, with_vectors};

#[cfg(test)]
mod tests;
