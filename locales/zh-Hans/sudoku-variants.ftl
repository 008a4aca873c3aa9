sudoku_region = 第{ $number }异形宫
sudoku_diagonal_falling = 左上至右下的对角线
sudoku_diagonal_rising = 左下至右上的对角线
sudoku_extra_region = { $cell }处的阴影区域
sudoku_houses =
    { $kind ->
       *[rows] 第{ $numbers }行
        [columns] 第{ $numbers }列
        [boxes] 第{ $numbers }宫
        [regions] 第{ $numbers }异形宫
    }
sudoku_cage_at = { $cell }处和为{ $sum }的框
sudoku_variant_killer = 杀手
sudoku_variant_x = 对角线
sudoku_variant_jigsaw = 锯齿
sudoku_variant_other = 变型
sudoku_rule_cage = 虚线框内的数字不重复；如果角上标有小数字，框内总和就等于它。
sudoku_rule_diagonal_falling = 左上至右下的对角线上，每个数字各出现一次。
sudoku_rule_diagonal_rising = 左下至右上的对角线上，每个数字各出现一次。
sudoku_rule_extra_region = 阴影区域内的数字不重复。
sudoku_rule_thermometer = 温度计上的数字从圆头到末端逐格增大。
sudoku_rule_arrow =
    { $circles ->
        [1] 箭头上的数字之和等于圆圈里的数字。
       *[other] 箭头上的数字之和等于长圆圈里的数（从左到右或从上到下读）。
    }
sudoku_rule_white_dot =
    { $by ->
        [1] 白点两侧的数字相差1。
       *[other] 标着{ $by }的白点两侧，数字相差{ $by }。
    }
sudoku_rule_black_dot =
    { $by ->
        [2] 黑点两侧的数字，一个是另一个的两倍。
       *[other] 标着{ $by }的黑点两侧，一个数字是另一个的{ $by }倍。
    }
sudoku_rule_xv =
    { $sum ->
        [5] V两侧的数字之和为5。
       *[other] X两侧的数字之和为10。
    }
sudoku_rule_no_difference = 中间没有点的相邻两格，数字之差不能是{ $by }。
sudoku_rule_no_ratio =
    { $by ->
        [2] 中间没有点的相邻两格，数字不能是两倍关系。
       *[other] 中间没有点的相邻两格，数字不能是{ $by }倍关系。
    }
sudoku_rule_no_sum = 中间没有X或V的相邻两格，数字之和不能是{ $sum }。
sudoku_rule_anti_knight = 相隔一个马步的两格，数字不能相同。
sudoku_rule_anti_king = 斜向相邻的两格，数字不能相同。
sudoku_rule_odd = 有灰色圆形的格子填奇数。
sudoku_rule_even = 有灰色方块的格子填偶数。
sudoku_family_killer = 杀手数独
sudoku_technique_cage_combinations = 和值组合
sudoku_idea_cage_combinations = 能凑出一个框的和值的不重复组合并不多：两格和为4是1+3，三格和为23是6+8+9。列出仍可行的组合，哪种组合都用不上的候选数即可删去。
sudoku_technique_cage_digit = 框内必含数
sudoku_idea_cage_digit = 一个框的每种组合都含某个数字时，框内必有它，可以从能看到它在框内所有位置的格子中删去。反过来也成立：某数字在一行、列或宫中只能填在一个框内时，该框不含它的组合都可以排除。
sudoku_technique_cage_clash = 组合冲突
sudoku_idea_cage_clash = 一种组合如果占尽了附近某格的所有候选数，或破坏了附近某框的所有组合，就不可能成立。和为5的框是1+4或2+3，所以同一行里和为6的框不能是2+4。
sudoku_technique_rule_of_45 = 45法则
sudoku_idea_rule_of_45 = 每行、每列、每宫的总和都是45。把完全在其中的框加起来，剩下的格子（内格）之和就是不足的部分。或者把覆盖它的框加起来，伸出去的格子（外格）之和就是多出的部分。
sudoku_technique_innies_and_outies = 内格与外格
sudoku_idea_innies_and_outies = 把45法则同时用于多行、多列或多宫：两个区域的总和是90，三个是135。找一条很少有框跨过的边界。如果边界两侧都有剩余的格子，就能得知它们的差。
sudoku_family_other_variants = 对角线、锯齿及其他变型
sudoku_technique_leftovers = 割补法
sudoku_idea_leftovers = 若干行所含的数字，与同样数量的异形宫相同。把两者叠在一起，只属于这些行的格子，与只属于这些异形宫的格子，所含数字必定相同。对列也成立。
sudoku_technique_diagonal = 对角线区块
sudoku_idea_diagonal = 对角线也是一个区域，会像行一样与宫相交。线上的格子还能看到同行同列的格子。一格若借助对角线能看到某数字在某区域中的所有位置，就不能填该数字。
sudoku_technique_common_peers = 共同作用格
sudoku_idea_common_peers = 有异形宫、虚线框或棋步规则时，一格即使不与某数字在某区域中的所有位置同行或同列，也可能同时看到它们。无论该数字填在区域中的哪里，这一格都不能填它。
sudoku_technique_direct_rule = 规则排除
sudoku_idea_direct_rule = 温度计、箭头、黑白点等规则本身就能排除数字。例如四格温度计的圆头最大是6。每当其中一格少了候选数，就再看看这条规则。
sudoku_why_broken_rule = { $cell }的{ $digit }填错了，那里违反了一条规则。{ $rule }
sudoku_why_rule =
    { $rule }{ $count ->
        [1] 这条规则适用于{ $cells }。
       *[other] 在{ $cells }中，只保留能相互配合的候选数。
    }
sudoku_why_cage_last_cell = { $cage }只剩{ $cell }还空着，离和值还差{ $rest }。
sudoku_why_cage_ways = 根据剩下的候选数，{ $cage }只能是{ $ways }。只保留符合的候选数。
sudoku_why_cage_rest = 在{ $cage }中，{ $cells }之和必须是{ $rest }，只能是{ $ways }。只保留符合的候选数。
sudoku_why_cage_many_ways = 在{ $cage }中，{ $cells }之和必须是{ $rest }。仍可行的组合有{ $count }种，而有些候选数哪一种都用不上。
sudoku_why_cage_holds =
    { $cage }剩下的每种组合都含{ $digit }，所以它必在{ $places }。{ $count ->
        [1] 能看到该格的格子都不能填{ $digit }。
       *[other] 同时看到这些格的格子都不能填{ $digit }。
    }
sudoku_why_cage_supplies = { $house }中，{ $digit }的位置全都在{ $cage }内。所以该框必含{ $digit }，不含{ $digit }的组合都可以排除。
sudoku_why_cage_clash =
    假设{ $cage }的空格是{ $ways }，{ $count ->
        [1] 那么{ $cells }就无数可填。
       *[other] 那么{ $cells }就凑不出所在框的和值。
    }所以假设不成立。
sudoku_why_innies =
    { $houses }的数字总和是{ $total }。其中的虚线框和已填数字共占{ $known }，所以{ $count ->
        [1] { $cells }是{ $rest }。
       *[other] { $cells }之和是{ $rest }。
    }
sudoku_why_outies =
    { $houses }的数字总和是{ $total }。覆盖这片区域的虚线框和数字共计{ $known }（不含区域外已填的数字）。所以{ $count ->
        [1] 伸出区域的{ $cells }是{ $rest }。
       *[other] 伸出区域的{ $cells }之和是{ $rest }。
    }
sudoku_why_innies_and_outies = { $houses }的数字总和是{ $total }。虚线框和已填数字共计{ $known }，其中不含区域内的{ $innies }，但含区域外的{ $outies }。所以{ $more } = { $less } + { $rest }。
sudoku_why_leftovers =
    { $count ->
        [1] { $lines }的数字，与覆盖它大部分格子的那个异形宫相同。
       *[other] { $lines }的数字，与覆盖它们大部分格子的{ $count }个异形宫相同。
    }所以里面剩下的{ $innies }，与伸到外面的{ $outies }，所含数字相同。
sudoku_why_diagonal = { $house }的{ $digit }在{ $places }。对角线和行一样，每个数字只出现一次，所以同时看到这些格的格子都不能填{ $digit }。
sudoku_why_common_peers = { $house }的{ $digit }在{ $places }。按本题的规则，另有一些格子能同时看到这些格，因此不能填{ $digit }。
sudoku_variant_unknown_rules = 这道题含有Triptych无法识别的规则：{ $names }。去掉之后就不是同一道题了。
sudoku_variant_size = 这道题的大小是{ $size }×{ $size }。Triptych只支持9×9。
sudoku_variant_needs_server = 这是短链接，题目存放在{ $host }的服务器上，而Triptych是离线运行的。请使用含“fpuzzles”或“?load=”的长链接，或题目的f-puzzles文件。
sudoku_variant_drawing_only = 这个链接是SudokuPad的专有格式（scl、ctc或scf），只有图形，没有规则。请使用题目的f-puzzles链接或文件。
sudoku_variant_damaged_link = 链接中的题目不完整或已损坏。请重新复制完整链接。
sudoku_variant_broken_json = 这份f-puzzles JSON在第{ $line }行第{ $column }列中断或损坏。
sudoku_variant_bad_value = “{ $field }”的第{ $place }项无法使用：{ $value }
sudoku_variant_bad_grid = 这道题的“grid”不是九行、每行九格。
sudoku_variant_bad_regions = 这道题的宫不是九个、每个九格。
sudoku_variant_too_long = 这道题的文本超出{ $kilobytes } KB的上限。
sudoku_variant_too_many_constraints = 这道题的约束条件超出{ $limit }个的上限。
sudoku_variant_too_many_decorations = 这道题所画的线条和图形超出{ $limit }个的上限。
sudoku_variant_out_of_effort = 求解器已达计算上限，仍无法判断这道题是否有唯一解。
sudoku_variant_no_solution = 这个盘面没有任何填法能满足全部规则。
sudoku_variant_no_solution_as_known = 按Triptych对规则的理解，这个盘面无解。题目说明可能对规则另有定义。
sudoku_variant_several_solutions = 按这道题的规则，解不止一个。
sudoku_variant_several_as_known = 按Triptych能识别的规则，解不止一个。题目似乎还有规则只写在说明里或画在图上。
sudoku_variant_overruled = 按Triptych对规则的理解，出题人的答案违反了规则，可见题目说明对规则另有定义。
