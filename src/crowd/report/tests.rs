use super::*;

/// Choice 0 is the best move, 1 is half as good and 2 is the worst.
fn ballot(played: usize, votes: &[(u32, usize)]) -> JudgedBallot {
    let votes = votes.iter().map(|&(voter, choice)| (VoterId(voter), choice)).collect();
    JudgedBallot { played, votes, quality: vec![1.0, 0.5, 0.0] }
}

fn report(ballots: &[JudgedBallot], names: &[&str]) -> Option<Report> {
    Report::new(ballots, |VoterId(id)| names[id as usize].to_owned())
}

#[test]
fn the_crowd_stands_beside_its_average_and_its_best_regular() {
    let ballots = [
        ballot(0, &[(0, 0), (1, 2), (2, 0), (3, 2)]),
        ballot(0, &[(0, 0), (1, 1)]),
        ballot(1, &[(0, 1), (1, 2)]),
        ballot(1, &[(0, 1), (1, 1)]),
    ];
    let report = report(&ballots, &["Ada", "Bo", "Lucky", "Di"]).unwrap();
    assert_eq!((report.crowd.quality(), report.crowd.best_moves), (0.75, 2));
    assert_eq!(report.average_member, Some(0.5));
    assert_eq!(report.members[0].name, "Lucky");
    assert_eq!(report.best_member().unwrap().name, "Ada");
    assert_eq!(report.best_move_finders(), [&report.members[1]]);
}

#[test]
fn what_was_not_judged_is_left_out() {
    assert_eq!(report(&[ballot(9, &[(0, 0)])], &["Ada"]), None);
    let mut partly = ballot(0, &[(0, 9), (1, 1)]);
    partly.quality[1] = f64::NAN;
    let report = report(&[partly], &["Ada", "Bo"]).unwrap();
    assert_eq!((report.average_member, report.best_member()), (None, None));
    assert!(report.best_move_finders().is_empty());
}

#[test]
fn names_stay_text_in_a_spreadsheet() {
    let names = ["Zoë", "=1+1", "@a", "-2", "007", "\t=1", "a,\"b\";=c"];
    let votes: Vec<_> = (0..7).map(|voter| (voter, 0)).collect();
    let bytes = report(&[ballot(0, &votes)], &names).unwrap().to_csv().unwrap();
    let rows = csv::Reader::from_reader(&bytes[..]).into_records().map(Result::unwrap);
    let cells: Vec<_> = rows.skip(2).map(|row| row[1].to_owned()).collect();
    assert_eq!(cells, ["Zoë", "'=1+1", "'@a", "'-2", "'007", "'\t'=1", "a,\"b\";'=c"]);
    assert!(String::from_utf8(bytes).unwrap().contains("\"member\",\"Zoë\",1,1.000,1\n"));
}

#[test]
fn no_piece_of_a_name_is_a_formula_where_a_spreadsheet_splits_on_semicolons() {
    let names = ["a;=1+1;", "a; +1", "a;\"@b", ";-1"];
    let votes = Vec::from_iter((0..4).map(|voter| (voter, 0)));
    let bytes = report(&[ballot(0, &votes)], &names).unwrap().to_csv().unwrap();
    for cell in String::from_utf8(bytes).unwrap().split([';', '\n']) {
        assert!(!cell.trim_start_matches([' ', '"']).starts_with(['=', '+', '-', '@']), "{cell}");
    }
}

#[test]
fn weight_follows_a_voters_lead_within_bounds_and_easy_ballots_change_nothing() {
    let weights = |ballots: &[JudgedBallot]| {
        let mut standings = Standings::default();
        for ballot in ballots {
            standings.add(ballot);
        }
        [0, 1, 2, 9].map(|voter| standings.weights().of(VoterId(voter)))
    };
    let (close, easy) = (ballot(0, &[(0, 0), (1, 1)]), ballot(0, &[(0, 0), (1, 0), (2, 0)]));
    // A lead and a spread of a quarter: 12 × 0.25 / 1.25 doublings.
    let [better, worse, even, stranger] = weights(&[close.clone(), easy.clone(), easy]);
    assert!((better.log2() - 2.4).abs() < 1e-9 && (worse.log2() + 2.4).abs() < 1e-9);
    assert_eq!((even, stranger), (1.0, 1.0));

    let mut ballots = vec![ballot(0, &[(0, 0), (1, 1), (2, 2), (3, 2), (4, 2)]); 50];
    ballots.push(close);
    let [best, good, worst, _] = weights(&ballots);
    assert_eq!((best, worst), (8.0, 0.125));
    assert!(good < best / 2.0, "a voter above the mean caught up with the best: {good}");
}
