//! The cipher of GAN and MoYu cubes: AES-128 on the first and the last 16 bytes, with a key salted by the MAC address.

use aes::Aes128;
use aes::cipher::{BlockCipherDecrypt, BlockCipherEncrypt, KeyInit};

use crate::device::address::MacAddress;

const BLOCK: usize = 16;

/// A maker's key and initialisation vector.
pub type Secret = [u128; 2];

pub const GAN: Secret = [0x01024228319116072005185442111253, 0x11033228210176272095781432120243];
pub const AI_CUBE: Secret =
    [0x05120245020129561278127681010803, 0x01442806862122285105083182022106];
pub const MOYU: Secret = [0x15773a5c670e2d1f17672a139b675257, 0x11232625862a2c3b55067f317e672157];

#[derive(Clone)]
pub struct Cipher {
    aes: Aes128,
    vector: [u8; BLOCK],
}

impl Cipher {
    pub fn new(secret: Secret, address: MacAddress) -> Cipher {
        let [key, vector] = secret.map(|value| {
            let mut bytes = value.to_be_bytes();
            for (byte, salt) in bytes.iter_mut().zip(address.reversed()) {
                // The cubes really do reduce by 255, not 256.
                *byte = ((u16::from(*byte) + u16::from(salt)) % 255) as u8;
            }
            bytes
        });
        Cipher { aes: Aes128::new(&key.into()), vector }
    }

    /// `None` if the packet is shorter than a block.
    pub fn decrypt(&self, packet: &[u8]) -> Option<Vec<u8>> {
        let mut plain = packet.to_vec();
        self.decrypt_block(plain.last_chunk_mut()?);
        if packet.len() > BLOCK {
            self.decrypt_block(plain.first_chunk_mut()?);
        }
        Some(plain)
    }

    pub fn encrypt(&self, mut packet: Vec<u8>) -> Vec<u8> {
        let has_two_blocks = packet.len() > BLOCK;
        if let Some(first) = packet.first_chunk_mut().filter(|_| has_two_blocks) {
            self.encrypt_block(first);
        }
        if let Some(last) = packet.last_chunk_mut() {
            self.encrypt_block(last);
        }
        packet
    }

    fn decrypt_block(&self, block: &mut [u8; BLOCK]) {
        self.aes.decrypt_block(block.into());
        self.mix_in_vector(block);
    }

    fn encrypt_block(&self, block: &mut [u8; BLOCK]) {
        self.mix_in_vector(block);
        self.aes.encrypt_block(block.into());
    }

    fn mix_in_vector(&self, block: &mut [u8; BLOCK]) {
        block.iter_mut().zip(self.vector).for_each(|(byte, mask)| *byte ^= mask);
    }
}
