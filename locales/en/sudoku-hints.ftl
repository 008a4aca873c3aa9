### Sudoku: what a hint says. A cell is written r4c7, and a house is one of the three below,
### or a variant's region or diagonal. $cells, $digits and $houses are lists, which may have one item.

sudoku_row = row { $number }
sudoku_column = column { $number }
sudoku_box = box { $number }

sudoku_hint_wrong_digit = Wrong digit
sudoku_hint_reveal = Reveal a cell
sudoku_hint_skipped = This builds on what your marks already rule out, by { $techniques }.
sudoku_cell_name_meaning = { $reason } ({ $cell } is row { $row }, column { $column }.)

## Where to look

sudoku_look_at_house = Look at { $house }.
sudoku_look_for_digit_in = Where can { $digit } go in { $house }?
sudoku_look_for_digit = Look at all the places where { $digit } can still go.
sudoku_look_at_cells = Look at what can go in { $cells }.
sudoku_look_for_wrong_digit = One of your digits in { $house } is wrong.
sudoku_out_of_steps = The solver has run out of steps: this puzzle needs more than it can teach. It can reveal a cell instead.

## Why

sudoku_why_wrong_digit = The { $digit } in { $cell } is wrong. It breaks no rule yet, but the puzzle cannot be finished with it.
sudoku_why_clashing_digit = The { $digit } in { $cell } is wrong. It clashes with { $twins }.
sudoku_why_reveal = No cell has fewer candidates than { $cell }. The next stage reveals its digit.
sudoku_why_full_house = Only { $cell } is still empty in { $house }, so it takes the one digit that is missing.
sudoku_why_hidden_single =
    There must be one { $digit } in { $house }. { $marked ->
        [one] The marked { $digit } rules out every empty cell there but one.
       *[other] The marked { $digit }s rule out every empty cell there but one.
    }
sudoku_why_hidden_single_by_notes =
    There must be one { $digit } in { $house }. { $marked ->
        [0] Earlier steps rule out every empty cell there but one.
       *[other] Earlier steps and the marked digits rule out every empty cell there but one.
    }
sudoku_why_naked_single = The row, column and box of { $cell } already hold eight different digits between them, which leaves it just one.
sudoku_why_naked_single_by_notes = Every digit but one has been ruled out of { $cell }.
sudoku_why_intersection = Every place for { $digit } in { $house } lies in { $crossing }. One of them must be { $digit }, so the rest of { $crossing } cannot be.
# The size is spelled out, so that it cannot be taken for a digit of the puzzle.
sudoku_why_naked_subset =
    Between them, { $cells } can hold only { $digits }. That is { $size ->
        [2] two
        [3] three
       *[4] four
    } digits for as many cells, so no other cell in { $houses } can take any of them.
sudoku_why_hidden_subset =
    In { $house }, the digits { $digits } fit only in { $cells }. They need those { $size ->
        [2] two
        [3] three
       *[4] four
    } cells, which leaves no room there for any other digit.
sudoku_why_fish =
    { $lines ->
       *[rows] In rows { $base }, the { $digit }s fit only in columns { $cover }. Each of those rows needs its own, so together they supply the { $digit }s of all those columns.
        [columns] In columns { $base }, the { $digit }s fit only in rows { $cover }. Each of those columns needs its own, so together they supply the { $digit }s of all those rows.
    }
sudoku_why_finned_fish =
    { $lines ->
       *[rows] In rows { $base }, the { $digit }s fit only in columns { $cover }, apart from the fin at { $fins }. Either the fin holds { $digit }, or those rows supply the { $digit }s of all those columns.
        [columns] In columns { $base }, the { $digit }s fit only in rows { $cover }, apart from the fin at { $fins }. Either the fin holds { $digit }, or those columns supply the { $digit }s of all those rows.
    } Whatever both would rule out can go.
sudoku_why_franken_fish = Each of { $base } needs its own { $digit }, and all their places lie in { $cover }. So they supply the { $digit }s of all of those.
sudoku_why_finned_franken_fish = Apart from the fin at { $fins }, every place for { $digit } in { $base } lies in { $cover }. Either the fin holds { $digit }, or the first group supplies the { $digit }s of the second. Whatever both would rule out can go.
sudoku_why_two_links = There are two places for { $digit } in { $first } and two in { $second }. Of those, { $a } and { $b } share { $joint }, so they cannot both be { $digit }. Then { $start } or { $end } must be, and no cell that sees both can be.
sudoku_why_empty_rectangle = The { $digit } of { $line } is at { $far } or { $near }. If it is at { $near }, it shuts { $arm }, and the { $digit } of { $block } has to lie in { $other_arm }. A cell of { $other_arm } that sees { $far } loses both ways.
sudoku_why_wing =
    If { $pivot } is { $x }, then { $a } is { $shared }. If it is { $y }, then { $b } is { $shared }. { $kind ->
       *[xy] Either way one of those two is { $shared }, so no cell that sees both can be.
        [xyz] Otherwise it is { $shared } itself. So no cell that sees all three can be { $shared }.
    }
sudoku_why_w_wing = Both { $a } and { $b } are { $pair }. If both were { $bridge }, { $house } would have no place for { $bridge }. So one of them is { $other }, and no cell that sees both can be.
# $escape is one of the six sentences that follow.
sudoku_why_deadly_pattern = If { $cells } held only { $pair }, the two digits could swap and the puzzle would have two solutions. { $escape }
sudoku_escape_one_cell = Only { $cell } has another candidate, so it must use it.
sudoku_escape_one_digit = The only way out is { $digit } in { $cells }, so no cell that sees them all can be { $digit }.
sudoku_escape_confined = The { $digit } of { $house } must be at { $cells }, so { $other } in the other would force just that.
sudoku_escape_subset = So { $cells } must be { $extras }. Together with { $partners }, that uses up { $digits } in { $house }.
sudoku_escape_hidden = The { $digit }s of { $row } and { $column } fit only on the rectangle, so { $other } in { $cell } would force just that.
sudoku_escape_diagonal = The { $digit }s of { $lines } fit only on the rectangle, so { $digit } in { $cells } would put it in both and force just that.
sudoku_why_avoidable_corner = None of { $filled } is a clue. If { $cell } completed their rectangle of { $pair }, the two digits could swap and the puzzle would have two solutions.
sudoku_why_avoidable_side = { $filled } are not clues. If { $open } completed their rectangle of { $pair }, the two digits could swap and the puzzle would have two solutions. So one of those cells is { $digit }, and no cell that sees both can be.
sudoku_why_bug = Every empty cell has two candidates, except { $cell }. Without its { $digit }, every digit would have exactly two places in each row, column and box, and such a grid never has a single solution.
# $ending is one of the two sentences that follow.
sudoku_why_colouring = Each line joins the only two places for { $digit } in a row, column or box. Colour them by turns: one colour is all { $digit }s and the other has none. { $ending }
sudoku_colour_sees_itself = But { $cell } sees a cell of its own colour, so that colour is the false one.
sudoku_cell_sees_both_colours = A cell that sees both colours loses either way.
sudoku_why_almost_locked =
    Two groups each have one digit more than they have cells: { $a_cells } ({ $a_digits }); and { $b_cells } ({ $b_digits }). { $links ->
        [1] Their { $restricted }s all see each other, so one group goes without { $restricted } and needs all its other digits. That puts { $targets } in one group or the other.
       *[other] They cannot share { $restricted }, so each takes one of those and needs all its other digits.
    }
sudoku_why_wxyz_wing = The four cells { $cells } can hold only { $digit } and { $others }. Those three fit once each at most, since their places see each other. So one of the cells is { $digit }, and no cell that sees all their { $digit }s can be.
sudoku_why_sue_de_coq = Take { $core }, with { $line_cells } in { $line } and { $block_cells } in { $block }. They have just enough digits to fill them, so every one is used: { $line_digits } in { $line }, and { $block_digits } in { $block }.
sudoku_why_medusa_trap = Each line joins two candidates of which just one is true. Colour them by turns: one colour is all true and the other all false. A candidate that clashes with both colours loses either way.
sudoku_why_medusa_clash = Each line joins two candidates of which just one is true. Colour them by turns: one colour is all true and the other all false. The { $digit } in { $cell } clashes with its own colour, so that colour is the false one.
sudoku_why_medusa_empties = Each line joins two candidates of which just one is true. Colour them by turns: one colour is all true and the other all false. One colour would leave nothing for { $cell }, so it is the false one.

## Chains. A claim is a clause, such as "r1c2 is 5".

sudoku_claim_is = { $cells } is { $digit }
sudoku_claim_is_not = { $cells } is not { $digit }
sudoku_claims_continue = so on along the links
sudoku_why_chain = The chain shows that either { $first } or { $last }. Whatever clashes with both is false.
sudoku_why_loop = The chain closes into a loop, so one end of every dashed link is true. Whatever clashes with both ends of one is false.
sudoku_why_loop_through_sets = The chain closes into a loop, so one end of every dashed link is true, and each set on the way needs all its other digits.
sudoku_why_remote_pair = Along this run of cells, { $pair } take turns. So { $ends } hold one each, and a cell that sees both can hold neither.
sudoku_why_death_blossom = Whichever digit { $stem } takes, it locks one of the marked sets, which then holds { $digit }. No cell that sees all their { $digit }s can be { $digit }.
sudoku_why_contradiction =
    { $count ->
        [0] Suppose { $supposed }.
       *[other] Suppose { $supposed }. Then { $claims }.
    } In the end { $cell } has to be { $digit } and cannot be, so the supposition was wrong.
sudoku_why_convergence = Either { $options }. Follow the links from each in turn: every time, { $goal }.

## One link of a chain. $from and $to may each be several cells, joined by "or".

sudoku_chain_pair = If { $cell } is not { $digit }, then it is { $other }, its only other candidate.
sudoku_chain_places =
    { $count ->
        [one] If { $from } is not { $digit }, then { $to } is { $digit }: { $house } has no other place for it.
       *[other] If { $digit } is not in { $from }, then { $to } is { $digit }: { $house } has no other place for it.
    }
sudoku_chain_set = If { $digit } is not in { $from }, then { $set } need all of { $rest }, so { $to } is { $other }.
sudoku_chain_cell = If { $cell } is { $digit }, then it is not { $other }.
sudoku_chain_sight =
    { $count ->
        [one] If { $from } is { $digit }, then { $to } is not { $digit }.
       *[other] If { $from } is { $digit }, then { $digit } is not in { $to }.
    }

## What follows

sudoku_then_put = Put { $digit } in { $cell }.
sudoku_then_erase = Erase the { $digit } in { $cell }.
sudoku_then_remove = Remove { $removals }.
sudoku_then_remove_and_put = Remove { $removals }. That leaves one place for { $digit }: put it in { $cell }.
sudoku_removal = { $digits } from { $cells }
sudoku_removals = { $earlier }; { $removal }
