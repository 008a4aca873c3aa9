### Sudoku variants: choosing, opening and playing one.

## New game

sudoku_kind = Kind
sudoku_kind_classic = Classic
sudoku_rule_classic = Each row, column and box holds each digit once.
sudoku_rule_regions = Each row, column and outlined region holds each digit once.
sudoku_kind_rule_killer = The digits in each dashed cage are different, and add up to its sum.
sudoku_kind_rule_x = Both long diagonals also hold each digit once.
# $kind is such as "Killer".
sudoku_variant_level = { $kind } · Level { $level }
sudoku_variant_unrated = Variant without hints
sudoku_killer_level_meaning =
    { $level ->
        [1] Many clues, and simple combinations.
        [2] A few clues, and the rule of 45.
        [3] No clues. Innies and outies.
        [4] No clues. Larger cages, and clashes.
       *[5] No clues. Long sums and hard patterns.
    }
sudoku_variant_level_meaning =
    { $level ->
        [1] Many clues. Hidden singles are enough.
        [2] Naked singles and first patterns.
        [3] Intersections and pairs.
        [4] Few clues. Triples, fish and wings.
       *[5] Few clues. Hard patterns and chains.
    }

## The line over the board

sudoku_rules = Rules
sudoku_strip_idle = Choose a cell to see its cage’s combinations.
# A cage's sum, and how many cells it has. Keep it very short.
sudoku_cage_summary = { $sum } in { $count }
sudoku_sum = Sum { $sum }
sudoku_sum_so_far =
    { $count ->
        [one] Sum { $sum } + { $count } empty cell
       *[other] Sum { $sum } + { $count } empty cells
    }
sudoku_combinations = The cage’s combinations
# $digits is such as "1+3+8".
sudoku_strike_combination = Strike out { $digits }
sudoku_no_combination = No combination fits
sudoku_finish = I have solved it
sudoku_daily_killer_level = Daily Killer · Level { $level }
sudoku_front_killer = Cages and sums, harder through the week
sudoku_games_daily_killer = Daily Killer · { $date }

## A setter's puzzle

sudoku_set_by = By { $setter }
sudoku_rules_as_known = The rules that Triptych knows
sudoku_judged_by_solution = Hints, candidates and conflict marks are off. Your digits are judged only against the setter’s solution.
sudoku_judged_by_nobody = Hints, candidates, conflict marks and Check are off. The puzzle came with no solution, so you say when it is solved.
sudoku_variant_rated = One solution. Rated { $rating }; the hardest step is { $technique }.
sudoku_variant_beyond_hints = One solution. Hints may have to reveal a cell along the way.
sudoku_play_without_hints = Play without hints
sudoku_rules_unknown = Hints and candidates are off, since Triptych does not know all this puzzle’s rules.
sudoku_no_solution_to_check = This puzzle came with no solution to check against.
sudoku_copy_f_puzzles = Copy f-puzzles link
sudoku_import_row_variant = Line { $line } · { $kind }

## Results and history

sudoku_finished_unjudged = Finished
sudoku_unrated_sets_no_bests = A puzzle without hints has no level, and sets no bests.
sudoku_mark_unrated = Unrated
sudoku_history_other_kinds = Other variants
sudoku_killer_not_begun = The daily Killer begins on { $day }.
sudoku_replay_not_kept = That puzzle is no longer kept. Only the latest 20 of each variant can be replayed.

## What a screen reader hears of a cell. $others and $cells are such as "r1c2 and r2c2".

sudoku_cell_cage =
    { $count ->
        [1] cage of { $sum } by itself
       *[other] cage of { $sum } with { $others }
    }
sudoku_cell_cage_no_sum =
    { $count ->
        [1] cage by itself
       *[other] cage without a sum with { $others }
    }
sudoku_cell_diagonal_falling = on the diagonal from the top left
sudoku_cell_diagonal_rising = on the diagonal from the bottom left
sudoku_cell_extra_region = shaded region with { $others }
sudoku_cell_thermometer =
    { $place ->
        [1] bulb of the thermometer { $cells }
       *[other] cell { $place } of { $count } on the thermometer { $cells }
    }
sudoku_cell_arrow_circle = circle { $circle } of the arrow { $cells }
sudoku_cell_arrow = on the arrow { $cells } from the circle { $circle }
sudoku_cell_white_dot =
    { $by ->
        [1] white dot with { $other }
       *[other] white dot marked { $by } with { $other }
    }
sudoku_cell_black_dot =
    { $by ->
        [2] black dot with { $other }
       *[other] black dot marked { $by } with { $other }
    }
sudoku_cell_xv =
    { $sum ->
        [5] V with { $other }
       *[other] X with { $other }
    }
sudoku_cell_odd = odd
sudoku_cell_even = even
sudoku_cell_shaded = shaded by the setter
sudoku_cell_drawn =
    { $figure ->
       *[line] drawn line through { $cells }
        [cage] drawn cage around { $cells }
        [circle] drawn circle at { $cells }
        [rectangle] drawn rectangle at { $cells }
        [text] text at { $cells }
    }
# $drawn is such as "drawn circle at r1c1", and $label is the setter's text in it.
sudoku_cell_drawn_label = { $drawn }: { $label }
