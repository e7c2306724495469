//! A mat's time is read from its sound or its bytes, and stored once.

use twistack::internals::{Driver, MatLink};

use super::mat_signal::{Line, gen2_packet, packet, sound, write_wav};
use super::rig::solves_in;
use crate::common::assert_shows;
use crate::home::Home;

/// The packets of a solve that ends at `ms`. The statuses are those when reset, running and stopped.
pub fn solve(
    ms: u32,
    [reset, running, stopped]: [char; 3],
    packet: fn(char, u32) -> Vec<u8>,
) -> Vec<Vec<u8>> {
    let ticks = (0..8).rev().map(|count| packet(running, ms - 100 - 132 * count));
    vec![packet(reset, 0); 3].into_iter().chain(ticks).chain(vec![packet(stopped, ms); 6]).collect()
}

pub fn two_solves() -> Vec<Vec<u8>> {
    [solve(68_169, ['I', ' ', 'S'], packet), solve(9_007, ['I', ' ', 'I'], packet)].concat()
}

fn replay(packets: &[Vec<u8>], line: &Line) -> String {
    let home = Home::new();
    write_wav(&home.path("mat.wav"), &sound(packets, line), line.sample_rate);
    home.run(&["devices", "replay", "mat.wav"], "").out
}

/// What a serial adapter without an inverter reads: it starts a byte at each falling edge that it is free for.
pub fn misread(packet: &[u8]) -> Vec<u8> {
    let bits: String =
        packet.iter().map(|byte| format!("1{:08b}0", !byte.reverse_bits())).collect();
    let (mut rest, mut bytes) = (format!("{bits}000000000"), Vec::new());
    while let Some(frame) =
        rest.find("10").and_then(|edge| rest.get(edge + 2..).filter(|it| it.len() > 8))
    {
        bytes.push(u8::from_str_radix(&frame[..8], 2).unwrap().reverse_bits());
        rest = frame[8..].into();
    }
    bytes
}

fn feed(app: &mut Driver, packets: &[Vec<u8>]) -> Vec<u64> {
    let mut mat = MatLink::new(app);
    packets.iter().for_each(|packet| mat.receive(packet, app.wait_ms(132)));
    solves_in(&app.take_saved()).iter().map(|solve| solve["ms"].as_u64().unwrap()).collect()
}

fn stored_times(packets: &[Vec<u8>]) -> Vec<u64> {
    feed(&mut Driver::launch("timer"), packets)
}

#[test]
fn sound_is_read_in_either_polarity_through_poor_sound_cards() {
    for is_inverted in [false, true] {
        let line = || Line { is_inverted, ..Line::default() };
        for (index, line) in [
            line(),
            Line { gain: 0.02, noise: 0.25, ..line() },
            Line { high_pass_hz: 200.0, sample_rate: 48_000, noise: 0.05, ..line() },
            Line { gain: 1.0, baud: 1220.0, sags: true, ..line() },
            Line { baud: 1180.0, sample_rate: 8000, ..line() },
            Line { sample_rate: 96_000, high_pass_hz: 20.0, ..line() },
        ]
        .iter()
        .enumerate()
        {
            assert_eq!(
                replay(&two_solves(), line),
                "1:08.169\n9.007\n",
                "line {index}, {is_inverted}"
            );
        }
    }
}

#[test]
fn a_wav_may_be_stereo_in_any_sample_format_or_cut_short() {
    let (home, samples) = (Home::new(), sound(&two_solves(), &Line::default()));
    for (bits_per_sample, gains) in [(8, [1, 0]), (16, [0, 1]), (24, [1, -1]), (32, [1, 1])] {
        let sample_format = if bits_per_sample == 32 {
            hound::SampleFormat::Float
        } else {
            hound::SampleFormat::Int
        };
        let spec =
            hound::WavSpec { channels: 2, sample_rate: 44_100, bits_per_sample, sample_format };
        let mut writer = hound::WavWriter::create(home.path("mat.wav"), spec).unwrap();
        for sample in samples.iter().flat_map(|&sample| gains.map(|gain| gain * i32::from(sample)))
        {
            match bits_per_sample {
                32 => writer.write_sample(sample as f32 / 32768.0).unwrap(),
                bits => writer.write_sample(sample << 16 >> (32 - bits)).unwrap(),
            }
        }
        writer.finalize().unwrap();
        let bytes = std::fs::read(home.path("mat.wav")).unwrap();
        std::fs::write(home.path("mat.wav"), &bytes[..bytes.len() - 1001]).unwrap();
        assert_eq!(
            home.run(&["devices", "replay", "mat.wav"], "").out,
            "1:08.169\n9.007\n",
            "{bits_per_sample} bits"
        );
    }
}

#[test]
fn each_kind_of_mat_has_its_time_stored_to_the_millisecond() {
    assert_eq!(stored_times(&two_solves()), [68_169, 9_007]);
    assert_eq!(stored_times(&solve(12_340, ['I', ' ', 'S'], gen2_packet)), [12_340]);
    // These mats never change their status, or send a stray one.
    for statuses in [['I'; 3], [' '; 3], ['S'; 3], ['A', 'A', 'C']] {
        assert_eq!(stored_times(&solve(599_999, statuses, packet)), [599_999], "{statuses:?}");
    }
}

#[test]
fn an_inverted_serial_line_is_read_too() {
    let packets = [two_solves(), solve(12_340, ['L', ' ', 'R'], gen2_packet)].concat();
    let inverted: Vec<_> = packets.iter().map(|packet| misread(packet)).collect();
    assert_eq!(stored_times(&inverted), [68_169, 9_007, 12_340]);
}

#[test]
fn no_lost_repeated_late_or_damaged_packet_changes_the_time_or_doubles_it() {
    for statuses in [['I', ' ', 'S'], ['I'; 3]] {
        let clean = [solve(33_523, statuses, packet), vec![packet('I', 33_523); 4]].concat();
        for index in 0..clean.len() {
            let changed = |change: &dyn Fn(&mut Vec<Vec<u8>>)| {
                let mut packets = clean.clone();
                change(&mut packets);
                stored_times(&packets)
            };
            let context = format!("{statuses:?}, packet {index}");
            assert_eq!(changed(&|all| _ = all.remove(index)), [33_523], "{context}");
            assert_eq!(
                changed(&|all| all.insert(index, clean[index].clone())),
                [33_523],
                "{context}"
            );
            assert_eq!(changed(&|all| all[index][4] ^= 1), [33_523], "{context}");
            // The checksum is a sum, so it misses two digits that change places.
            assert_eq!(changed(&|all| all[index].swap(4, 5)), [33_523], "{context}");
            for late in [0, 5].into_iter().filter(|&late| late < index) {
                assert_eq!(
                    changed(&|all| all.insert(index, clean[late].clone())),
                    [33_523],
                    "{context}, {late}"
                );
            }
        }
    }
}

#[test]
fn only_a_time_that_was_seen_running_and_stopping_is_stored() {
    let all = solve(5_000, ['I', ' ', 'S'], packet);
    let (running, stopped) = all.split_at(11);
    let (silence, zeros) = (vec![Vec::new(); 30], vec![packet('I', 0); 3]);
    assert_eq!(stored_times(stopped), [0; 0], "it was on the mat before");
    assert_eq!(stored_times(&all[6..]), [5_000], "the mat was plugged in late");
    assert_eq!(stored_times(&[running, &silence, stopped].concat()), [5_000]);
    assert_eq!(stored_times(&[&all, &silence, stopped].concat()), [5_000]);
    assert_eq!(stored_times(&[&all[..], &all].concat()), [5_000, 5_000]);
    assert_eq!(stored_times(&[running, &silence].concat()), [0; 0]);
    assert_eq!(stored_times(&[&all[..6], &vec![all[5].clone(); 4], &all[6..]].concat()), [5_000]);

    let mut app = Driver::launch("timer");
    assert_eq!(feed(&mut app, &[running, &zeros].concat()), [0; 0]);
    assert_shows(&app, "reset before it stopped");
}

#[test]
fn a_solve_on_the_mat_opens_the_timer_and_takes_the_inspections_penalty() {
    let mut app = Driver::launch("--event 444");
    assert_eq!(feed(&mut app, &two_solves()), [68_169, 9_007]);
    assert_eq!(app.tab(), "Timer");

    app.enter(":inspection on").press("Space").wait_ms(15_500);
    let mut mat = MatLink::new(&app);
    solve(1_100, ['I', ' ', 'S'], packet)
        .iter()
        .for_each(|packet| mat.receive(packet, app.wait_ms(132)));
    let solves = solves_in(&app.take_saved());
    assert_eq!((&solves[0]["ms"], &solves[0]["penalty"]), (&1_100.into(), &2000.into()));
}
