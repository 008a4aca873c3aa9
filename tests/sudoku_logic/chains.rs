//! Chains as a player reads them: each link, its sentence, and the Eureka line.

use triptych::{
    i18n::Words,
    sudoku::{
        Candidate, Cell, CellSet, Digit, DigitSet, House, Notes,
        Technique::{self, *},
        hint::{Bond, Chain, ChainLink, Change, Node, Specimen, instances},
    },
};

const WITH_CHAINS: [Technique; 10] = [
    RemotePair,
    XChain,
    XyChain,
    Aic,
    GroupedAic,
    AlsXyWing,
    AlsChain,
    DeathBlossom,
    AlsAic,
    ForcingChain,
];

/// Checks a link against the candidates alone.
fn holds(ChainLink { from, to, bond }: ChainLink, notes: &Notes) -> bool {
    let places = |cells: CellSet, digit| -> CellSet {
        let cells = cells.iter();
        cells.filter(|&it| notes[it].contains(digit)).collect()
    };
    let one_cell = from.cells.single().filter(|_| from.cells == to.cells);
    let is_one_digit = from.digit == to.digit;
    match bond {
        Bond::Pair => {
            let pair = DigitSet::from_iter([from.digit, to.digit]);
            !is_one_digit && one_cell.is_some_and(|it| notes[it] == pair)
        }
        Bond::Places(house) => {
            is_one_digit && places(house.cells(), to.digit) == from.cells | to.cells
        }
        Bond::Set { cells, digits } => {
            let held: DigitSet = cells.iter().flat_map(|it| notes[it]).collect();
            let are_whole = [from, to].map(|it| places(cells, it.digit) == it.cells);
            (held, digits.len(), are_whole) == (digits, cells.len() + 1, [true; 2])
                && !is_one_digit
                && House::around(cells).count() > 0
        }
        Bond::Cell => !is_one_digit && one_cell.is_some(),
        Bond::Sight => is_one_digit && to.cells.is_subset(from.cells.common_peers()),
    }
}

#[test]
fn every_link_holds_is_drawn_in_order_and_has_a_sentence() {
    for technique in WITH_CHAINS {
        for Specimen { board, .. } in Specimen::all(technique).take(4) {
            for hint in instances(&board, technique).iter().take(20) {
                let chain = hint.chain.as_ref().unwrap();
                let drawn = &hint.stages[1].marks.links;
                assert_eq!(drawn.len(), chain.links.len());
                for (link, line) in chain.links.iter().zip(drawn) {
                    assert!(holds(*link, board.notes()), "{technique:?}: {link:?}");
                    assert_eq!((line.to, line.strong), (link.to.anchor(), link.is_strong()));
                    assert!(link.words().starts_with("If "), "{}", link.words());
                }
                let has_branches = matches!(technique, DeathBlossom | ForcingChain);
                assert!(has_branches || chain.branches().count() == 1);
            }
        }
    }
}

/// Such as `node(5, "12 13")` for a 5 in r1c2 or r1c3.
fn node(digit: u8, cells: &str) -> Node {
    let cell = |name: &str| {
        let number: usize = name.parse().unwrap();
        Cell::at(number / 10 - 1, number % 10 - 1).unwrap()
    };
    Node {
        cells: cells.split(' ').map(cell).collect(),
        digit: Digit::new(digit).unwrap(),
    }
}

#[test]
fn a_chain_reads_as_sentences_and_as_a_eureka_line() {
    let set = Bond::Set {
        cells: node(1, "48 58").cells,
        digits: DigitSet::from_bits(0b1_0000_1100),
    };
    let nodes = [
        (5, "12"),
        (5, "17 19"),
        (5, "28"),
        (3, "28"),
        (3, "48 58"),
        (9, "58"),
    ];
    let nodes = nodes.map(|(digit, cells)| node(digit, cells));
    let bonds = [
        Bond::Places(House::Row(0)),
        Bond::Sight,
        Bond::Pair,
        Bond::Sight,
        set,
    ];
    let link = |(ends, bond): (&[Node], _)| ChainLink {
        from: ends[0],
        to: ends[1],
        bond,
    };
    let chain = Chain {
        links: nodes.windows(2).zip(bonds).map(link).collect(),
        is_loop: false,
    };
    let sentences: Vec<_> = chain.links.iter().map(Words::words).collect();
    assert_eq!(
        sentences,
        [
            "If r1c2 is not 5, then r1c7 or r1c9 is 5: row 1 has no other place for it.",
            "If r1c7 or r1c9 is 5, then r2c8 is not 5.",
            "If r2c8 is not 5, then it is 3, its only other candidate.",
            "If r2c8 is 3, then 3 is not in r4c8 or r5c8.",
            "If 3 is not in r4c8 or r5c8, then r4c8 and r5c8 need all of 4 and 9, so r5c8 is 9.",
        ]
    );
    let removed: Vec<Candidate> = node(9, "18 31").candidates().collect();
    let changes: Vec<_> = removed.into_iter().map(Change::RuleOut).collect();
    assert_eq!(
        chain.eureka(&changes),
        "(5)r1c2 = (5)r1c79 - (5=3)r2c8 - (3=9)r45c8 => r1c8,r3c1<>9"
    );
}

#[test]
fn a_death_blossom_has_a_branch_for_each_candidate_of_its_stem() {
    let Specimen { board, .. } = Specimen::all(DeathBlossom).next().unwrap();
    let hint = &instances(&board, DeathBlossom)[0];
    let stem = hint.chain.as_ref().unwrap().links[0].from.anchor().cell;
    let line = hint.eureka().unwrap();
    let branches: Vec<_> = line.split(" || ").collect();
    assert_eq!(branches.len(), board.notes()[stem].len());
    for (branch, digit) in branches.iter().zip(board.notes()[stem]) {
        assert!(
            branch.starts_with(&format!("({digit}){stem} - ({digit}=")),
            "{line}"
        );
    }
}
