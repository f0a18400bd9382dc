//! The two inner loops, once for each instruction set. The best one is chosen at run time.
//!
//! A vector kernel can only be had from its `detect`, so holding one proves that the processor
//! can run it.

#[cfg(target_arch = "x86_64")]
mod avx2;
#[cfg(target_arch = "x86_64")]
mod avx512;
mod interface;
mod portable;

pub use interface::Kernel;

/// The kernels that this processor can run, best first.
pub fn available() -> impl Iterator<Item = &'static dyn Kernel> {
    #[cfg(target_arch = "x86_64")]
    let vector = [avx512::detect(), avx2::detect()];
    #[cfg(not(target_arch = "x86_64"))]
    let vector: [Option<&'static dyn Kernel>; 0] = [];
    vector.into_iter().flatten().chain([&portable::Portable as &dyn Kernel])
}

pub fn best() -> &'static dyn Kernel {
    available().next().unwrap_or(&portable::Portable)
}
