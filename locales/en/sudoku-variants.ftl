### Sudoku variants: their houses, rules and hints.

sudoku_region = region { $number }
sudoku_diagonal_falling = the diagonal from the top left
sudoku_diagonal_rising = the diagonal from the bottom left
sudoku_extra_region = the shaded region at { $cell }
sudoku_houses =
    { $kind ->
       *[rows] rows { $numbers }
        [columns] columns { $numbers }
        [boxes] boxes { $numbers }
        [regions] regions { $numbers }
    }
sudoku_cage_at = the { $sum } cage at { $cell }

sudoku_variant_killer = Killer
sudoku_variant_x = Sudoku X
sudoku_variant_jigsaw = Jigsaw
sudoku_variant_other = Variant

## The rules, a sentence each

sudoku_rule_cage = The digits in a dashed cage are all different, and add up to the small number in its corner if it has one.
sudoku_rule_diagonal_falling = The diagonal from the top left holds each digit once.
sudoku_rule_diagonal_rising = The diagonal from the bottom left holds each digit once.
sudoku_rule_extra_region = The digits in a shaded region are all different.
sudoku_rule_thermometer = The digits on a thermometer rise from its bulb to its tip.
sudoku_rule_arrow =
    { $circles ->
        [1] The digits along an arrow add up to the digit in its circle.
       *[other] The digits along an arrow add up to the number in its long circle, read from left to right or downwards.
    }
sudoku_rule_white_dot =
    { $by ->
        [1] Two digits with a white dot between them are consecutive.
       *[other] Two digits with a white dot marked { $by } between them differ by { $by }.
    }
sudoku_rule_black_dot =
    { $by ->
        [2] Of two digits with a black dot between them, one is double the other.
       *[other] Of two digits with a black dot marked { $by } between them, one is { $by } times the other.
    }
sudoku_rule_xv =
    { $sum ->
        [5] Two digits with a V between them add up to 5.
       *[other] Two digits with an X between them add up to 10.
    }
sudoku_rule_no_difference =
    { $by ->
        [1] Neighbours with no dot between them are never consecutive.
       *[other] Neighbours with no dot between them never differ by { $by }.
    }
sudoku_rule_no_ratio =
    { $by ->
        [2] Of neighbours with no dot between them, neither is double the other.
       *[other] Of neighbours with no dot between them, neither is { $by } times the other.
    }
sudoku_rule_no_sum = Neighbours with no X or V between them never add up to { $sum }.
sudoku_rule_anti_knight = Cells a knight’s move apart hold different digits.
sudoku_rule_anti_king = Cells that touch at a corner hold different digits.
sudoku_rule_odd = A cell with a grey circle holds an odd digit.
sudoku_rule_even = A cell with a grey square holds an even digit.

## Techniques

sudoku_family_killer = Killer
sudoku_technique_cage_combinations = Cage Combinations
sudoku_idea_cage_combinations = Only a few sets of different digits make a cage’s sum: 4 in two cells is 1+3, and 23 in three is 6+8+9. List the sets that still fit. A candidate that none of them can use goes.
sudoku_technique_cage_digit = Cage Must Hold
sudoku_idea_cage_digit = When every combination of a cage has the same digit, the cage must hold it, and it goes from each cell that sees all its places there. It works the other way too: when a row, column or box has room for a digit only inside one cage, that cage’s combinations without it go.
sudoku_technique_cage_clash = Cage Clash
sudoku_idea_cage_clash = A combination cannot be right if it takes every digit that a nearby cell could hold, or spoils every combination of a nearby cage. Beside a 5 cage, which is 1+4 or 2+3, a 6 cage in the same row cannot be 2+4.
sudoku_technique_rule_of_45 = Rule of 45
sudoku_idea_rule_of_45 = Each row, column and box adds up to 45. Add up the cages inside it, and the cells left over, its innies, make the rest. Or add the cages that cover it, and the cells that stick out, its outies, make the excess.
sudoku_technique_innies_and_outies = Innies and Outies
sudoku_idea_innies_and_outies = The rule of 45 over several rows, columns or boxes at once: two add up to 90, and three to 135. Look for a border that few cages cross. With cells left over on both sides of it, you learn the difference between them.
sudoku_family_other_variants = X, jigsaw and other variants
sudoku_technique_leftovers = Law of Leftovers
sudoku_idea_leftovers = Some rows hold the same digits as that many regions. Lay the one over the other, and the cells that only the rows have must hold the same digits as the cells that only the regions have. It works with columns too.
sudoku_technique_diagonal = Diagonal Intersection
sudoku_idea_diagonal = A diagonal is a house, so it meets boxes as a row does. Its cells also see along their rows and columns. A cell that sees every place for a digit in some house, with the help of a diagonal, cannot hold that digit.
sudoku_technique_common_peers = Common Peers
sudoku_idea_common_peers = With irregular regions, cages or chess moves, one cell can see every place for a digit in a house without sharing a line with them all. Wherever the digit goes in that house, that cell cannot hold it.
sudoku_technique_direct_rule = Follow the Rule
sudoku_idea_direct_rule = Thermometers, arrows, dots and the like each rule out digits by themselves. The bulb of a thermometer of four cells is 6 at most, for example. Look at the rule again whenever one of its cells loses a candidate.

## Why. $cage is such as "the 12 cage at r1c1", and $ways such as "3+9 or 4+8".

sudoku_why_broken_rule = The { $digit } in { $cell } is wrong, and a rule is broken there. { $rule }
sudoku_why_rule =
    { $rule } { $count ->
        [one] That applies to { $cells }.
       *[other] Keep only the candidates that can work together in { $cells }.
    }
sudoku_why_cage_last_cell = Only { $cell } is empty in { $cage }, and the cage is { $rest } short of its sum.
sudoku_why_cage_ways = With the candidates that are left, { $cage } can only be { $ways }. Keep what fits.
sudoku_why_cage_rest = In { $cage }, { $cells } must make { $rest }, which can only be { $ways }. Keep what fits.
sudoku_why_cage_many_ways = In { $cage }, { $cells } must make { $rest }. Some candidates there fit none of the { $count } combinations that still do.
sudoku_why_cage_holds =
    Every combination that is left for { $cage } has { $digit }, so it is at { $places }. { $count ->
        [one] No cell that sees it can be { $digit }.
       *[other] No cell that sees all of those can be { $digit }.
    }
sudoku_why_cage_supplies = Every place for { $digit } in { $house } lies in { $cage }. So the cage holds { $digit }, and its combinations without { $digit } are out.
sudoku_why_cage_clash =
    Suppose the empty cells of { $cage } were { $ways }. { $count ->
        [one] Then no digit would be left for { $cells }.
       *[other] Then { $cells } could not complete their own cage.
    } So they are not.
sudoku_why_innies =
    The digits of { $houses } add up to { $total }. Cages and placed digits there account for { $known }, so { $count ->
        [one] { $cells } is { $rest }.
       *[other] { $cells } add up to { $rest }.
    }
sudoku_why_outies =
    The digits of { $houses } add up to { $total }. The cages and digits that cover them make { $known }, leaving out placed digits beyond them. So { $count ->
        [one] { $cells }, which sticks out, is { $rest }.
       *[other] { $cells }, which stick out, add up to { $rest }.
    }
sudoku_why_innies_and_outies = The digits of { $houses } add up to { $total }. Cages and placed digits make { $known }, without { $innies } inside and with { $outies } outside. So { $more } = { $less } + { $rest }.
sudoku_why_leftovers =
    { $count ->
        [one] The digits of { $lines } are those of the region that covers most of it.
       *[other] The digits of { $lines } are those of the { $count } regions that cover most of them.
    } So what is left over inside, { $innies }, holds the same digits as what sticks out, { $outies }.
sudoku_why_diagonal = The { $digit } of { $house } is at { $places }. A diagonal holds each digit once, like a row, so no cell that sees all of those can be { $digit }.
sudoku_why_common_peers = The { $digit } of { $house } is at { $places }. Under this puzzle’s rules some other cells see all of those, and so cannot be { $digit }.

## Why a variant is refused. The names of rules and fields are those in the file.

sudoku_variant_unknown_rules =
    { $count ->
        [one] This puzzle has a rule that Triptych does not know: { $names }. Without it, it would be a different puzzle.
       *[other] This puzzle has rules that Triptych does not know: { $names }. Without them, it would be a different puzzle.
    }
sudoku_variant_size = This puzzle’s size is { $size }×{ $size }. Triptych plays only 9×9.
sudoku_variant_needs_server = This is a short link: its puzzle is on the server of { $host }, and Triptych works offline. Use the long link, with “fpuzzles” or “?load=” in it, or the puzzle’s f-puzzles file.
sudoku_variant_drawing_only = This link is in SudokuPad’s own format (scl, ctc or scf), which holds a drawing and not its rules. Use the puzzle’s f-puzzles link or file.
sudoku_variant_damaged_link = The puzzle in this link is cut short or damaged. Copy the whole link again.
sudoku_variant_broken_json = This f-puzzles JSON is cut short or damaged, at its line { $line }, column { $column }.
sudoku_variant_bad_value = Entry { $place } of “{ $field }” cannot be used: { $value }
sudoku_variant_bad_grid = This puzzle’s “grid” is not nine rows of nine cells.
sudoku_variant_bad_regions = This puzzle’s regions are not nine of nine cells each.
sudoku_variant_too_long = This puzzle is more than { $kilobytes } KB of text, which is the limit.
sudoku_variant_too_many_constraints = This puzzle has more than { $limit } constraints, which is the limit.
sudoku_variant_too_many_decorations = This puzzle has more than { $limit } drawn lines and shapes, which is the limit.
sudoku_variant_out_of_effort = The solver reached its limit of effort before it could tell whether this puzzle has a single solution.
sudoku_variant_no_solution = No way of filling this grid keeps all its rules.
sudoku_variant_no_solution_as_known = No way of filling this grid keeps its rules as Triptych knows them. Its text may give them another meaning.
sudoku_variant_several_solutions = This puzzle’s rules leave more than one solution.
sudoku_variant_several_as_known = The rules that Triptych knows leave more than one solution. The puzzle seems to state a further rule only in its text or its drawing.
sudoku_variant_overruled = The setter’s solution breaks this puzzle’s rules as Triptych knows them, so its text must give them another meaning.
