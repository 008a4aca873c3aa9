sudoku_kind = 题型
sudoku_kind_classic = 标准
sudoku_rule_classic = 每行、每列、每宫中，每个数字各出现一次。
sudoku_rule_regions = 每行、每列和每个粗线围成的异形宫中，每个数字各出现一次。
sudoku_kind_rule_killer = 每个虚线框内的数字不重复，总和等于框上的和值。
sudoku_kind_rule_x = 两条对角线上，每个数字也各出现一次。
sudoku_variant_level = { $kind } · { $level }级
sudoku_variant_unrated = 无提示的变型题
sudoku_killer_level_meaning =
    { $level ->
        [1] 已知数多，组合简单。
        [2] 少量已知数，用到45法则。
        [3] 没有已知数。内格与外格。
        [4] 没有已知数。更大的框与组合冲突。
       *[5] 没有已知数。多格求和与高难结构。
    }
sudoku_variant_level_meaning =
    { $level ->
        [1] 已知数多，排除法就够用。
        [2] 唯一余数和基础结构。
        [3] 区块和数对。
        [4] 已知数少。三数组、鱼和Wing。
       *[5] 已知数少。高难结构和链。
    }
sudoku_rules = 规则
sudoku_strip_idle = 选一格，查看所在框的组合。
sudoku_cage_summary = { $count }格和{ $sum }
sudoku_sum = 和为{ $sum }
sudoku_sum_so_far = 和为{ $sum }，另有{ $count }个空格
sudoku_combinations = 虚线框的组合
sudoku_strike_combination = 划掉{ $digits }
sudoku_no_combination = 没有可行的组合
sudoku_finish = 我做完了
sudoku_daily_killer_level = 每日杀手 · { $level }级
sudoku_front_killer = 框内求和，一周内逐日变难
sudoku_games_daily_killer = 每日杀手 · { $date }
sudoku_set_by = 出题：{ $setter }
sudoku_rules_as_known = Triptych能识别的规则
sudoku_judged_by_solution = 提示、候选数和冲突标记均已关闭。只按出题人的答案判断对错。
sudoku_judged_by_nobody = 提示、候选数、冲突标记和检查均已关闭。这道题没有附答案，是否完成由你决定。
sudoku_variant_rated = 有唯一解。难度分{ $rating }，最难的一步是{ $technique }。
sudoku_variant_beyond_hints = 有唯一解。中途的提示可能只能直接揭示一格。
sudoku_play_without_hints = 不带提示开始
sudoku_rules_unknown = Triptych无法识别本题的全部规则，已关闭提示和候选数。
sudoku_no_solution_to_check = 这道题没有附答案，无法核对。
sudoku_copy_f_puzzles = 复制f-puzzles链接
sudoku_import_row_variant = 第{ $line }行 · { $kind }
sudoku_finished_unjudged = 已结束
sudoku_unrated_sets_no_bests = 无提示的题目没有级别，不计入纪录。
sudoku_mark_unrated = 未定级
sudoku_history_other_kinds = 其他变型
sudoku_killer_not_begun = 每日杀手数独从{ $day }开始。
sudoku_replay_not_kept = 这道题已不再保留。每种变型只能重玩最近的20题。
sudoku_cell_cage =
    { $count ->
        [1] 单独成框，和为{ $sum }
       *[other] 与{ $others }同框，和为{ $sum }
    }
sudoku_cell_cage_no_sum =
    { $count ->
        [1] 单独成框
       *[other] 与{ $others }同框，未标和值
    }
sudoku_cell_diagonal_falling = 在左上至右下的对角线上
sudoku_cell_diagonal_rising = 在左下至右上的对角线上
sudoku_cell_extra_region = 与{ $others }同属一个阴影区域
sudoku_cell_thermometer =
    { $place ->
        [1] 温度计{ $cells }的圆头
       *[other] 温度计{ $cells }的第{ $place }格，共{ $count }格
    }
sudoku_cell_arrow_circle = 箭头{ $cells }的圆圈{ $circle }
sudoku_cell_arrow = 在从圆圈{ $circle }出发的箭头{ $cells }上
sudoku_cell_white_dot =
    { $by ->
        [1] 与{ $other }之间有白点
       *[other] 与{ $other }之间有标着{ $by }的白点
    }
sudoku_cell_black_dot =
    { $by ->
        [2] 与{ $other }之间有黑点
       *[other] 与{ $other }之间有标着{ $by }的黑点
    }
sudoku_cell_xv =
    { $sum ->
        [5] 与{ $other }之间有V
       *[other] 与{ $other }之间有X
    }
sudoku_cell_odd = 奇数
sudoku_cell_even = 偶数
sudoku_cell_shaded = 出题人加了阴影
sudoku_cell_drawn =
    { $figure ->
       *[line] 画有经过{ $cells }的线
        [cage] 画有围住{ $cells }的框
        [circle] { $cells }处画有圆圈
        [rectangle] { $cells }处画有矩形
        [text] { $cells }处有文字
    }
sudoku_cell_drawn_label = { $drawn }：{ $label }
