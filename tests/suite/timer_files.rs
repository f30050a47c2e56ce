//! Random solves, and each way in which a timer or a spreadsheet writes them.

use crate::chance::Chance;
use crate::json::Json;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Solve {
    /// With the penalty.
    millis: usize,
    penalty: String,
    scramble: String,
    note: String,
    /// Seconds into 2 January 2024.
    clock: usize,
}

const DAY: usize = 1_704_153_600;

pub(crate) struct Format {
    pub(crate) write: fn(&[Solve]) -> String,
    /// What its notes are made of.
    notes: &'static [&'static str],
    /// Whether it can tell a +2.
    has_plus_two: bool,
}

const ANY_TEXT: &[&str] = &[
    "a", " ", ";", ",", "\"", "\\", "[", "]", "한", "😀", "\n", "1",
];
const ONE_LINE: &[&str] = &["a", ";", ",", "\"", "[", "]", "한", "@", "="];

pub(crate) const fn format(
    write: fn(&[Solve]) -> String,
    notes: &'static [&'static str],
) -> Format {
    let has_plus_two = !notes.is_empty();
    Format {
        write,
        notes,
        has_plus_two,
    }
}

pub(crate) const FORMATS: [Format; 9] = [
    format(cstimer, ANY_TEXT),
    format(old_cstimer, ANY_TEXT),
    format(|solves| csv(solves, ";", Solve::date), ANY_TEXT),
    format(|solves| csv(solves, ",", Solve::american_date), ANY_TEXT),
    format(
        |solves| csv(solves, "\t", Solve::spreadsheet_date),
        ANY_TEXT,
    ),
    format(text, ONE_LINE),
    format(twisty_backup, ONE_LINE),
    format(twisty_backup_saved_again, ANY_TEXT),
    format(twisty_export, &[]),
];

impl Solve {
    fn random(chance: &mut Chance, format: &Format, index: usize) -> Self {
        let penalties = [
            "0",
            "0",
            "DNF",
            if format.has_plus_two { "2000" } else { "0" },
        ];
        let length = chance.below(5).min(format.notes.len());
        let note = String::from_iter((0..length).map(|_| chance.pick(format.notes)));
        Self {
            millis: 10 * (201 + chance.below(9000)),
            penalty: chance.pick(&penalties).to_owned(),
            scramble: chance
                .pick(&["R U' F2", "Rw2 3Uw'", "(1,0)/ (-3,3)/", "UR4+ y2"])
                .to_owned(),
            note: note.trim_start_matches(' ').to_owned(),
            clock: 2500 * index + chance.below(2500),
        }
    }

    pub(crate) fn of(json: &Json) -> Self {
        Self {
            millis: json["time"].number(),
            penalty: json["penalty"].text().to_owned(),
            scramble: json["scramble"].text().to_owned(),
            note: json["note"].text().to_owned(),
            clock: json["date"].number() - DAY,
        }
    }

    fn seconds(&self) -> String {
        let minutes = self.millis / 60_000;
        let centis = self.millis / 10 % 6000;
        match minutes {
            0 => format!("{}.{:02}", centis / 100, centis % 100),
            _ => format!("{minutes}:{:02}.{:02}", centis / 100, centis % 100),
        }
    }

    /// For no penalty, +2 and DNF.
    fn by_penalty<T: Copy>(&self, choices: [T; 3]) -> T {
        choices[["0", "2000", "DNF"]
            .iter()
            .position(|&own| own == self.penalty)
            .unwrap()]
    }

    fn result(&self) -> String {
        self.by_penalty(["#", "#+", "DNF(#)"])
            .replace('#', &self.seconds())
    }

    fn minutes(&self) -> String {
        format!("{:02}:{:02}", self.clock / 60 % 60, self.clock % 60)
    }

    fn date(&self) -> String {
        format!("2024-01-02 {:02}:{}", self.clock / 3600, self.minutes())
    }

    fn american_date(&self) -> String {
        let hour = (self.clock / 3600 + 11) % 12 + 1;
        let half = ["AM", "PM"][self.clock / 43_200];
        format!("1/2/2024 {hour}:{} {half}", self.minutes())
    }

    fn spreadsheet_date(&self) -> String {
        format!("{:.8}", 45_293.0 + self.clock as f64 / 86_400.0)
    }
}

/// With every character but the letters as an escape.
fn json_string(text: &str) -> String {
    let unit = |unit: u16| match u8::try_from(unit) {
        Ok(b'\n') => "\\n".to_owned(),
        Ok(mark @ (b'"' | b'\\' | b'/')) => format!("\\{}", char::from(mark)),
        Ok(letter @ b'A'..=b'z') => char::from(letter).to_string(),
        _ => format!("\\u{unit:04X}"),
    };
    format!("\"{}\"", String::from_iter(text.encode_utf16().map(unit)))
}

fn json_list(solves: &[Solve]) -> String {
    let row = |solve: &Solve| {
        let (penalty, added) = solve.by_penalty([(0, 0), (2000, 2000), (-1, 0)]);
        let [scramble, note] = [&solve.scramble, &solve.note].map(|text| json_string(text));
        let millis = solve.millis - added;
        let date = DAY + solve.clock;
        format!("[ [{penalty},{millis}],\n{scramble},\t{note},{date}]")
    };
    format!("[{}]", Vec::from_iter(solves.iter().map(row)).join(","))
}

pub(crate) fn cstimer(solves: &[Solve]) -> String {
    let list = json_list(solves);
    let data = json_string(r#"{"1":{"name":7,"opt":{}}}"#);
    format!(
        r#"{{"session1":{list},"session2":[],"properties":{{"a":[1e3,null],"sessionData":{data}}}}}"#
    )
}

fn old_cstimer(solves: &[Solve]) -> String {
    let list = json_string(&json_list(solves));
    format!(r#"{{"properties":"{{}}","session1":{list}}}"#)
}

fn csv_row(cells: &[&str], delimiter: &str) -> String {
    let quoted = |cell: &&str| {
        if cell.contains(['"', '\n']) || cell.contains(delimiter) {
            format!("\"{}\"", cell.replace('"', "\"\""))
        } else {
            (*cell).to_owned()
        }
    };
    Vec::from_iter(cells.iter().map(quoted)).join(delimiter) + "\n"
}

fn csv(solves: &[Solve], delimiter: &str, date: fn(&Solve) -> String) -> String {
    let row = |(solve, number): (&Solve, u32)| {
        let [number, time, date] = [number.to_string(), solve.result(), date(solve)];
        let cells = [
            &*number,
            &time,
            &solve.note,
            &solve.scramble,
            &date,
            &solve.seconds(),
        ];
        csv_row(&cells, delimiter)
    };
    let heading = "No.;Time;Comment;Scramble;Date;P.1\n".replace(';', delimiter);
    heading + &String::from_iter(solves.iter().zip(1..).map(row))
}

pub(crate) fn text(solves: &[Solve]) -> String {
    let row = |(solve, number): (&Solve, u32)| {
        let note = format!("[{}]", solve.note)
            .replace("[]", if solve.note.is_empty() { "" } else { "[]" });
        let result =
            if number % 5 == 0 { "(#)" } else { "#" }.replace('#', &(solve.result() + &note));
        format!(
            "{number}. {result}   {}   @{} \n",
            solve.scramble,
            solve.date()
        )
    };
    "2024-01-02에 csTimer에 의해 생성됨\navg of 5: 14.20\n\nTime List:\n".to_owned()
        + &String::from_iter(solves.iter().zip(1..).map(row))
}

fn twisty_rows(solves: &[Solve], row: fn(&[&str]) -> String) -> String {
    let row = |solve: &Solve| {
        let [millis, date] = [solve.millis, 1000 * (DAY + solve.clock)].map(|n| n.to_string());
        let penalty = solve.by_penalty(["0", "1", "2"]);
        row(&[
            "333",
            "Normal",
            &millis,
            &date,
            &solve.scramble,
            penalty,
            &solve.note,
        ])
    };
    let heading = "Puzzle,Category,Time(millis),Date(millis),Scramble,Penalty,Comment\n";
    heading.to_owned() + &String::from_iter(solves.iter().rev().map(row))
}

pub(crate) fn twisty_backup(solves: &[Solve]) -> String {
    twisty_rows(solves, |cells| format!("\"{}\"\n", cells.join("\";\"")))
}

fn twisty_backup_saved_again(solves: &[Solve]) -> String {
    twisty_rows(solves, |cells| csv_row(cells, ";"))
}

fn twisty_export(solves: &[Solve]) -> String {
    let row = |solve: &Solve| {
        let time = solve.seconds();
        let date = solve.date().replace(' ', "T");
        let dnf = solve.by_penalty(["", "", ";\"DNF\""]);
        format!(
            "\"{time}\";\"{}\";\"{date}.000+00:00\"{dnf}\n",
            solve.scramble
        )
    };
    solves.iter().map(row).collect()
}

pub(crate) fn random_solves(chance: &mut Chance, format: &Format) -> Vec<Solve> {
    let count = 1 + chance.below(30);
    (0..count)
        .map(|index| Solve::random(chance, format, index))
        .collect()
}
