//! Seeded random tables, derived and loaded from every format.

use std::fmt::Write;
use std::path::Path;

use fastrand::Rng;

fn laid_out(rows: &[[String; 4]], layout: &str) -> String {
    let line = |(index, row): (usize, &[String; 4])| match layout {
        "md" if index == 0 => format!("| {} |\n|---|---|---|---|\n", row.join(" | ")),
        "md" => format!("| {} |\n", row.join(" | ")),
        "html" => format!("<tr><td>{}\n", row.join("<td>")),
        "txt" => row.each_ref().map(|cell| format!("{cell:<16}")).concat() + "\n",
        "ssv" => row.join(";") + "\n",
        "tsv" => row.join("\t") + "\n",
        _ => row.join(",") + "\n",
    };
    let body: String = rows.iter().enumerate().map(line).collect();
    if layout == "html" {
        format!("<table>{body}</table>")
    } else {
        format!("Feats of might\n\n{body}")
    }
}

#[test]
fn generated_tables_derive_and_load_the_same_in_every_format() -> std::fmt::Result {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("any_table");
    std::fs::create_dir_all(&folder).unwrap();
    let (mut rng, mut program) = (Rng::with_seed(4), String::from("fn main() {\n"));
    for table in 0..8 {
        let (mut rows, mut expected) =
            (vec![["Score", "To hit", "Max load", "Note"].map(String::from)], Vec::new());
        let mut score = rng.i32(0..4);
        for _ in 0..rng.usize(2..12) {
            let (last, bonus) = (score + rng.i32(0..3), rng.i32(-9..=9));
            let load = rng.bool().then(|| rng.u16(..900));
            let note = rng.choice(["weak", "bends bars", "as an ox"]).unwrap();
            let key = if last == score { score.to_string() } else { format!("{score}–{last}") };
            rows.push([
                key,
                format!("{bonus:+}"),
                load.map_or("—".into(), |load| load.to_string()),
                note.into(),
            ]);
            expected.extend((score..=last).map(|score| (score, bonus, load, note)));
            score = last + 1;
        }
        for layout in ["csv", "ssv", "tsv", "md", "html", "txt"] {
            std::fs::write(folder.join(format!("{table}.{layout}")), laid_out(&rows, layout))
                .unwrap();
            writeln!(
                program,
                "{{ #[derive(thac0::Table)] #[table(file = \"{table}.{layout}\", by = \"Score\")]"
            )?;
            writeln!(
                program,
                "#[derive(Debug, PartialEq)] struct T {{ to_hit: thac0::Modifier, max_load: Option<u16>, note: &'static str }}"
            )?;
            writeln!(
                program,
                "let read = (-5..60).filter_map(|s| T::at(s).ok().map(|r| (s, r.to_hit.get(), r.max_load, r.note)));"
            )?;
            writeln!(program, "assert_eq!(Vec::from_iter(read), {expected:?});")?;
            let path = folder.join(format!("{table}.{layout}")).display().to_string();
            writeln!(program, "let loaded = thac0::dynamic::Table::<T>::load({path:?}).unwrap();")?;
            writeln!(program, "assert!((-5..60).all(|s| loaded.at(s).ok() == T::at(s).ok())); }}")?;
        }
    }
    std::fs::write(folder.join("tables.rs"), program + "}").unwrap();
    trybuild::TestCases::new().pass(folder.join("tables.rs"));
    Ok(())
}
