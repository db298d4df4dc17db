//! Array indices that carry their bound in their type, so that indexing needs no check.

macro_rules! index {
    ($(#[$doc:meta])* $name:ident: $($variant:ident = $number:literal)*) => {
        $(#[$doc])*
        #[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[repr(u8)]
        pub enum $name {
            $($variant = $number),*
        }

        impl $name {
            pub const COUNT: usize = [$($number),*].len();

            /// Optimises to one comparison: a `transmute` without the `unsafe`.
            #[inline]
            pub(crate) const fn new(number: i32) -> Option<Self> {
                match number {
                    $($number => Some(Self::$variant),)*
                    _ => None,
                }
            }
        }
    };
}

index! {
    /// A place on an armour or attack scale, counted from the worst value.
    /// It is the same in every convention, which makes changing convention free.
    Rank:
    R0=0 R1=1 R2=2 R3=3 R4=4 R5=5 R6=6 R7=7 R8=8 R9=9
    R10=10 R11=11 R12=12 R13=13 R14=14 R15=15 R16=16 R17=17 R18=18 R19=19
    R20=20 R21=21 R22=22 R23=23 R24=24 R25=25 R26=26 R27=27 R28=28 R29=29
    R30=30 R31=31 R32=32 R33=33 R34=34 R35=35 R36=36 R37=37 R38=38 R39=39
    R40=40 R41=41 R42=42 R43=43 R44=44 R45=45 R46=46 R47=47 R48=48 R49=49
    R50=50 R51=51 R52=52 R53=53 R54=54 R55=55 R56=56 R57=57 R58=58 R59=59
    R60=60 R61=61 R62=62 R63=63 R64=64 R65=65 R66=66 R67=67 R68=68 R69=69
    R70=70 R71=71 R72=72 R73=73 R74=74 R75=75 R76=76 R77=77 R78=78 R79=79
    R80=80 R81=81 R82=82 R83=83 R84=84 R85=85 R86=86 R87=87 R88=88 R89=89
    R90=90 R91=91 R92=92 R93=93 R94=94 R95=95 R96=96 R97=97 R98=98 R99=99
    R100=100 R101=101 R102=102 R103=103 R104=104 R105=105 R106=106 R107=107 R108=108 R109=109
    R110=110 R111=111 R112=112 R113=113 R114=114 R115=115 R116=116 R117=117 R118=118 R119=119
    R120=120 R121=121 R122=122 R123=123 R124=124 R125=125 R126=126 R127=127
}

index! {
    /// A modifier, counted from the heaviest penalty.
    Notch:
    N0=0 N1=1 N2=2 N3=3 N4=4 N5=5 N6=6 N7=7 N8=8 N9=9
    N10=10 N11=11 N12=12 N13=13 N14=14 N15=15 N16=16 N17=17 N18=18 N19=19
    N20=20 N21=21 N22=22 N23=23 N24=24 N25=25 N26=26 N27=27 N28=28 N29=29
    N30=30 N31=31 N32=32 N33=33 N34=34 N35=35 N36=36 N37=37 N38=38 N39=39
    N40=40 N41=41 N42=42 N43=43 N44=44 N45=45 N46=46 N47=47 N48=48 N49=49
    N50=50 N51=51 N52=52 N53=53 N54=54 N55=55 N56=56 N57=57 N58=58 N59=59
    N60=60 N61=61 N62=62 N63=63 N64=64 N65=65 N66=66 N67=67 N68=68 N69=69
    N70=70 N71=71 N72=72 N73=73 N74=74 N75=75 N76=76 N77=77 N78=78 N79=79
    N80=80 N81=81 N82=82 N83=83 N84=84 N85=85 N86=86 N87=87 N88=88 N89=89
    N90=90 N91=91 N92=92 N93=93 N94=94 N95=95 N96=96 N97=97 N98=98 N99=99
    N100=100
}

index! {
    /// A face of the die, counted from zero.
    Face:
    F0=0 F1=1 F2=2 F3=3 F4=4 F5=5 F6=6 F7=7 F8=8 F9=9
    F10=10 F11=11 F12=12 F13=13 F14=14 F15=15 F16=16 F17=17 F18=18 F19=19
}
