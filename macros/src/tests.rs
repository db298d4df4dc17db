//! What the output holds besides the tables.

use std::fs;

const HEAD: &str = r#"armor = { convention = "descending", worst = 9, best = -3, unarmored = 9, pivot = 19 }
attack = { worst = 25, best = -20 }
roll = { natural_1 = "miss", natural_20 = "hit" }
"#;

fn expansion(rest: &str) -> String {
    let name = format!("thac0-{}-{:?}", std::process::id(), std::thread::current().id());
    let folder = std::env::temp_dir().join(name);
    fs::create_dir_all(&folder).unwrap();
    fs::write(folder.join("system.toml"), format!("{HEAD}{rest}")).unwrap();
    fs::write(folder.join("table"), "Level,THAC0\n1-3,19\n4+,17").unwrap();
    let path = folder.join("system.toml").display().to_string();
    let item = syn::parse_quote!(
        #[system(file = #path)]
        struct Game;
    );
    let output = crate::expand::derive(&item, "system", crate::expand::system);
    fs::remove_dir_all(folder).unwrap();
    output.to_string()
}

#[test]
fn the_docs_show_the_progressions_and_the_matrix() {
    let output = expansion(
        "classes.'a|b' = { file = 'table', column = 'THAC0' }\nmonsters.from = { 0 = 20, '1+1' = 18 }",
    );
    for expected in [
        r"# a&#124;b\n\n| Level |1&nbsp;to&nbsp;3|4&nbsp;and&nbsp;up|\n|--:|--:|--:|\n|**THAC0**|19|17|",
        "| Hit dice |1/2&nbsp;to&nbsp;1|1+1&nbsp;and&nbsp;up|",
        "|9|8|7|6|5|4|3|2|1|0|-1|-2|-3|",
        "|**19**|10|11|12|13|14|15|16|17|18|19|20|21|22|",
    ] {
        assert!(output.contains(expected), "{expected}");
    }
}

#[test]
fn every_file_is_watched_even_when_the_definition_is_faulty() {
    for column in ["THAC0", "Missing"] {
        let output =
            expansion(&format!("classes.hero = {{ file = 'table', column = '{column}' }}"));
        let watched: Vec<&str> = output
            .split("include_bytes ! (\"")
            .skip(1)
            .filter_map(|rest| rest.split('"').next())
            .collect();
        assert!(
            ["system.toml", "table"]
                .iter()
                .all(|file| watched.iter().any(|path| path.ends_with(file))),
            "{watched:?}"
        );
    }
}

#[test]
#[cfg(unix)]
fn an_endless_device_is_not_read() {
    let output = expansion("classes.hero = { file = '/dev/zero', column = 'THAC0' }");
    assert!(output.contains("a folder or a device"), "{output}");
}
