//! The one random number generator, which gives the same numbers on every platform.

use rand::SeedableRng;

/// A named algorithm, unlike `SmallRng`, which differs between 32-bit wasm and 64-bit hosts.
pub type Random = rand::rngs::Xoshiro256PlusPlus;

pub fn seeded(seed: u64) -> Random {
    Random::seed_from_u64(seed)
}

/// FNV-1a: a hash that is the same in every release, for seeds and ids made from content.
pub fn stable_hash(bytes: &[u8]) -> u64 {
    bytes.iter().fold(0xcbf2_9ce4_8422_2325, |hash, &byte| {
        (hash ^ u64::from(byte)).wrapping_mul(0x0000_0100_0000_01b3)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn stable_hash_matches_the_published_fnv_vectors() {
        assert_eq!(stable_hash(b""), 0xcbf2_9ce4_8422_2325);
        assert_eq!(stable_hash(b"foobar"), 0x8594_4171_f739_67e8);
    }
}
