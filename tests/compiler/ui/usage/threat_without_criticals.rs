use thac0::ThreatRange;
use thac0::systems::Bx;

pub fn mistake(swing: thac0::Swing<Bx>, threat: ThreatRange) {
    let _ = swing.threat(threat);
}

fn main() {}
