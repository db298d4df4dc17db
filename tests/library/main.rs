//! The library, through its public API. One program builds much faster than one for each file.

#[macro_use]
mod common;

mod accessors;
mod adjustments;
mod any_table;
mod attack_lines;
mod cells;
mod checks;
mod class_tables;
mod combat_rules;
mod converters;
mod damage;
mod dice;
mod dynamic;
mod explanations;
mod fights;
mod games;
mod mods;
mod pasted;
mod pasted_properties;
mod progressions;
mod stat_lines;
mod stored;
mod swings;
mod table_fields;
mod values;
