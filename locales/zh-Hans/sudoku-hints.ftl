sudoku_row = 第{ $number }行
sudoku_column = 第{ $number }列
sudoku_box = 第{ $number }宫
sudoku_hint_wrong_digit = 填错的数字
sudoku_hint_reveal = 揭示一格
sudoku_hint_skipped = 这一步基于你的标记中已用{ $techniques }排除的候选数。
sudoku_cell_name_meaning = { $reason }（{ $cell }表示第{ $row }行第{ $column }列。）
sudoku_look_at_house = 看看{ $house }。
sudoku_look_for_digit_in = { $house }中，{ $digit }能填在哪里？
sudoku_look_for_digit = 看看{ $digit }还能填在哪些位置。
sudoku_look_at_cells = 看看{ $cells }能填什么。
sudoku_look_for_wrong_digit = 你在{ $house }中填错了一个数字。
sudoku_out_of_steps = 求解器已无计可施：这道题需要的技巧超出了它能讲解的范围。不过它可以直接揭示一格。
sudoku_why_wrong_digit = { $cell }的{ $digit }填错了。它暂时没有违反规则，但留着它就无法完成这道题。
sudoku_why_clashing_digit = { $cell }的{ $digit }填错了，它与{ $twins }冲突。
sudoku_why_reveal = 没有哪一格的候选数比{ $cell }更少。下一步将揭示它的数字。
sudoku_why_full_house = { $house }只剩{ $cell }还空着，填入唯一缺少的数字即可。
sudoku_why_hidden_single = { $house }中必须有一个{ $digit }。标出的{ $digit }排除了其中别的空格，只剩下一格。
sudoku_why_hidden_single_by_notes =
    { $house }中必须有一个{ $digit }。{ $marked ->
        [0] 之前的步骤排除了其中别的空格，只剩下一格。
       *[other] 之前的步骤和标出的数字排除了其中别的空格，只剩下一格。
    }
sudoku_why_naked_single = { $cell }所在的行、列、宫里已有八个不同的数字，它只剩一个可填。
sudoku_why_naked_single_by_notes = { $cell }的其他数字都已排除，只剩一个。
sudoku_why_intersection = { $house }中，{ $digit }的位置全都在{ $crossing }内。其中必有一格是{ $digit }，所以{ $crossing }的其余格子都不能填它。
sudoku_why_naked_subset =
    { $cells }合起来只能填{ $digits }。这{ $size ->
        [2] 两个数字正好占满两
        [3] 三个数字正好占满三
       *[4] 四个数字正好占满四
    }格，所以{ $houses }的其他格子都不能填这些数字。
sudoku_why_hidden_subset =
    { $house }中，数字{ $digits }只能填在{ $cells }。它们要占满这{ $size ->
        [2] 两
        [3] 三
       *[4] 四
    }格，其他数字就填不进去了。
sudoku_why_fish =
    { $lines ->
       *[rows] 在第{ $base }行中，{ $digit }只能填在第{ $cover }列。这几行各需要一个，所以这几列的{ $digit }全都落在这几行里。
        [columns] 在第{ $base }列中，{ $digit }只能填在第{ $cover }行。这几列各需要一个，所以这几行的{ $digit }全都落在这几列里。
    }
sudoku_why_finned_fish =
    { $lines ->
       *[rows] 在第{ $base }行中，除了鳍{ $fins }，{ $digit }只能填在第{ $cover }列。要么{ $digit }在鳍上，要么这几列的{ $digit }全都落在这几行里。
        [columns] 在第{ $base }列中，除了鳍{ $fins }，{ $digit }只能填在第{ $cover }行。要么{ $digit }在鳍上，要么这几行的{ $digit }全都落在这几列里。
    }两种情况下都被排除的候选数可以删去。
sudoku_why_franken_fish = { $base }各需要一个{ $digit }，而它们的位置全都在{ $cover }内。所以后一组区域的{ $digit }全都落在前一组里。
sudoku_why_finned_franken_fish = 除了鳍{ $fins }，{ $base }中{ $digit }的位置全都在{ $cover }内。要么{ $digit }在鳍上，要么后一组区域的{ $digit }全都落在前一组里。两种情况下都被排除的候选数可以删去。
sudoku_why_two_links = { $digit }在{ $first }和{ $second }中各有两个位置。其中{ $a }和{ $b }同在{ $joint }，不能都是{ $digit }。因此{ $start }和{ $end }至少有一格是它，同时看到这两格的格子都不能填它。
sudoku_why_empty_rectangle = { $line }的{ $digit }在{ $far }或{ $near }。若在{ $near }，{ $arm }就被封住，{ $block }的{ $digit }只能在{ $other_arm }。所以{ $other_arm }中能看到{ $far }的格子，两种情况下都被排除。
sudoku_why_wing =
    若{ $pivot }是{ $x }，则{ $a }是{ $shared }；若是{ $y }，则{ $b }是{ $shared }。{ $kind ->
       *[xy] 无论如何，这两格必有一格是{ $shared }，所以同时看到它们的格子都不能填它。
        [xyz] 否则它自己就是{ $shared }。所以同时看到这三格的格子都不能填{ $shared }。
    }
sudoku_why_w_wing = { $a }和{ $b }都只能填{ $pair }。若两格都是{ $bridge }，{ $house }就没有位置填{ $bridge }了。所以其中必有一格是{ $other }，同时看到这两格的格子都不能填它。
sudoku_why_deadly_pattern = 如果{ $cells }只填{ $pair }，这两个数字就能互换，题目会有两个解。{ $escape }
sudoku_escape_one_cell = 只有{ $cell }还有别的候选数，所以它必须填别的数字。
sudoku_escape_one_digit = 唯一的出路是{ $cells }填{ $digit }，所以同时看到这些格的格子都不能填{ $digit }。
sudoku_escape_confined = { $house }的{ $digit }必在{ $cells }，所以另一格若填{ $other }，恰好就会造成这种局面。
sudoku_escape_subset = 所以{ $cells }必须填{ $extras }。再加上{ $partners }，就占用了{ $house }的{ $digits }。
sudoku_escape_hidden = { $row }和{ $column }的{ $digit }都只能填在矩形上，所以{ $cell }若填{ $other }，恰好就会造成这种局面。
sudoku_escape_diagonal = { $lines }的{ $digit }都只能填在矩形上，所以{ $cells }只要有一格填{ $digit }，两格就都是它，恰好造成这种局面。
sudoku_why_avoidable_corner = { $filled }都不是已知数。如果{ $cell }与它们凑成{ $pair }的矩形，这两个数字就能互换，题目会有两个解。
sudoku_why_avoidable_side = { $filled }都不是已知数。如果{ $open }与它们凑成{ $pair }的矩形，这两个数字就能互换，题目会有两个解。所以这两个空格必有一格是{ $digit }，同时看到它们的格子都不能填它。
sudoku_why_bug = 除了{ $cell }，每个空格都只有两个候选数。若去掉它的{ $digit }，每个候选数在所在的行、列、宫中都恰好有两个位置，而这样的盘面不可能有唯一解。
sudoku_why_colouring = 每条连线的两端，是{ $digit }在某行、列或宫中仅有的两个位置。交替染色后，一种颜色全是{ $digit }，另一种全不是。{ $ending }
sudoku_colour_sees_itself = 但{ $cell }能看到同色的格子，所以这种颜色为假。
sudoku_cell_sees_both_colours = 同时看到两种颜色的格子，无论如何都被排除。
sudoku_why_almost_locked =
    有两组格子，候选数都比格数多一个：{ $a_cells }（{ $a_digits }），以及{ $b_cells }（{ $b_digits }）。{ $links ->
        [1] 两组的{ $restricted }全都能互相看到，所以必有一组不含{ $restricted }，而要用上其余所有数字。因此{ $targets }必定出现在其中一组。
       *[other] 无论是{ $restricted }，都不能同时出现在两组中，所以两组各占其一，并且都要用上其余所有数字。
    }
sudoku_why_wxyz_wing = { $cells }这四格只能填{ $digit }以及{ $others }。后三个数字各自的位置都能互相看到，每个最多填一次。所以必有一格是{ $digit }，能看到其中所有{ $digit }的格子都不能填它。
sudoku_why_sue_de_coq = 把{ $core }，连同{ $line }的{ $line_cells }，以及{ $block }的{ $block_cells }放在一起看。它们的候选数刚好够填满这些格子，所以每个都要用上：{ $line_digits }在{ $line }，{ $block_digits }在{ $block }。
sudoku_why_medusa_trap = 每条连线两端的候选数恰有一个为真。交替染色后，一种颜色全为真，另一种全为假。与两种颜色都冲突的候选数，无论如何都为假。
sudoku_why_medusa_clash = 每条连线两端的候选数恰有一个为真。交替染色后，一种颜色全为真，另一种全为假。{ $cell }的{ $digit }与同色的候选数冲突，所以这种颜色为假。
sudoku_why_medusa_empties = 每条连线两端的候选数恰有一个为真。交替染色后，一种颜色全为真，另一种全为假。其中一种颜色会让{ $cell }无数可填，所以它为假。
sudoku_claim_is = { $cells }是{ $digit }
sudoku_claim_is_not = { $cells }不是{ $digit }
sudoku_claims_continue = 沿链得出的后续结论
sudoku_why_chain = 这条链表明，“{ $first }”和“{ $last }”至少有一个成立。与两者都冲突的候选数为假。
sudoku_why_loop = 链首尾相接成环，所以每条虚线必有一端为真。与同一条虚线两端都冲突的候选数为假。
sudoku_why_loop_through_sets = 链首尾相接成环，所以每条虚线必有一端为真，沿途每个待定数组也都要用上其余所有数字。
sudoku_why_remote_pair = 沿着这串格子，{ $pair }交替出现。所以{ $ends }各占一个，同时看到这两格的格子两个数字都不能填。
sudoku_why_death_blossom = 无论{ $stem }填什么，都会锁定某个标出的待定数组，使它必含{ $digit }。能看到这些数组中所有{ $digit }的格子都不能填{ $digit }。
sudoku_why_contradiction =
    { $count ->
        [0] 假设{ $supposed }。
       *[other] 假设{ $supposed }，那么{ $claims }。
    }最终{ $cell }既必须是{ $digit }，又不能是它，所以假设不成立。
sudoku_why_convergence = { $options }，必有一种成立。分别沿链推下去，每次都得到{ $goal }。
sudoku_chain_pair = 若{ $cell }不是{ $digit }，它就是仅剩的候选数{ $other }。
sudoku_chain_places =
    { $count ->
        [1] 若{ $from }不是{ $digit }，则{ $to }是{ $digit }：它在{ $house }中没有别的位置。
       *[other] 若{ $digit }不在{ $from }，则{ $to }是{ $digit }：它在{ $house }中没有别的位置。
    }
sudoku_chain_set = 若{ $digit }不在{ $from }，则{ $set }必须把{ $rest }全部用上，所以{ $to }是{ $other }。
sudoku_chain_cell = 若{ $cell }是{ $digit }，它就不是{ $other }。
sudoku_chain_sight =
    { $count ->
        [1] 若{ $from }是{ $digit }，则{ $to }不是{ $digit }。
       *[other] 若{ $from }是{ $digit }，则{ $digit }不在{ $to }。
    }
sudoku_then_put = 在{ $cell }填入{ $digit }。
sudoku_then_erase = 擦除{ $cell }的{ $digit }。
sudoku_then_remove = 删去{ $removals }。
sudoku_then_remove_and_put = 删去{ $removals }。这样{ $digit }只剩一个位置：把它填入{ $cell }。
sudoku_removal = { $cells }中的{ $digits }
sudoku_removals = { $earlier }；{ $removal }
