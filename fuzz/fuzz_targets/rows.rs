//! Any bytes are refused in plain text, or give games that survive an export.

#![no_main]

use cuttle_rules::State;
use cuttle_serde::Record;
use cuttle_serde::rows::{Exporter, Format, import};
use cuttle_variants::CUTTLE_CARDS;

const FORMATS: [Format; 3] = [Format::JsonLines, Format::JsonArray, Format::Csv];

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    check(input);
    // A fuzzer would hardly ever spell a whole game, so the input also picks one, and edits to it.
    if let Some((&[format, seed, len], edits)) = input.split_first_chunk() {
        let mut file = export(&game(seed, len % 32), FORMATS[usize::from(format) % 3]);
        for &[low, high, byte] in edits.as_chunks().0.iter().take(3) {
            let place = usize::from(u16::from_le_bytes([low, high])) % file.len();
            file[place] = byte;
        }
        check(&file);
    }
});

fn check(file: &[u8]) {
    let plain = |message: String| assert!(!message.contains(char::is_control), "{message:?}");
    match import(file) {
        Err(error) => plain(error.to_string()),
        Ok(games) => games.for_each(|game| match game {
            Err(left_out) => plain(left_out.to_string()),
            Ok(mut record) => {
                let again = Vec::from_iter(import(&*export(&record, Format::Csv)).unwrap());
                // An export tells another version by its date, so it gives an undated game one.
                if record.rules() != &CUTTLE_CARDS && !record.tags().contains_key("date") {
                    let date = again[0].as_ref().unwrap().tags()["date"].clone();
                    record.tags_mut().insert("date".into(), date);
                }
                assert_eq!(again, [Ok(record)]);
            }
        }),
    }
}

fn export(record: &Record, format: Format) -> Vec<u8> {
    let mut exporter = Exporter::new(Vec::new(), format).unwrap();
    exporter.write(record).unwrap();
    exporter.finish().unwrap()
}

fn game(seed: u8, len: u8) -> Record {
    let start = State::deal(&CUTTLE_CARDS, seed.into());
    let mut state = start;
    let moves = (0..usize::from(len)).map_while(|step| {
        let mv = state.nth_move((step * usize::from(seed)).checked_rem(state.move_count())?)?;
        state = state.apply(mv).unwrap();
        Some(mv)
    });
    Record::new(start, moves.collect(), None).unwrap()
}
