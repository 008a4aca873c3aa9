sudoku_first_link = 第一节
sudoku_next_link = 下一节
sudoku_previous = 上一节
sudoku_skip_to_answer = 直接看答案
sudoku_copy_eureka = 复制Eureka表达式
sudoku_link_caption =
    { $kind ->
       *[strong] 第{ $number }/{ $count }节是强关系，用实线表示。
        [weak] 第{ $number }/{ $count }节是弱关系，用虚线表示。
    }
sudoku_compare_levels = 比较各级别
sudoku_bests_by_level = 各级最佳
sudoku_bests_of_level = { $time } · 错{ $errors }次
sudoku_history_none_at_level = 这一级还没有完成的记录。
sudoku_show_all_levels = 显示所有级别
sudoku_rank_new = 未练过
sudoku_rank_due = 待复习
sudoku_rank_missed = 稍后再练
sudoku_rank_learning = 学习中
sudoku_rank_solid = 已掌握
sudoku_standing = { $rank } · 答对{ $right }/{ $tries }
sudoku_solid_count = { $count }种技巧已掌握{ $solid }种
sudoku_review = 复习{ $count }种答错的技巧
sudoku_mixed_practice = 混合练习
sudoku_drill_this = 专练这个技巧
sudoku_drill_named = 练习：{ $technique }
sudoku_play_needing = 做一道用到它的题
sudoku_no_puzzle_needing = 没有用到这个技巧的题目。你的当前一局没有变化。
sudoku_back_to_hint = 回到提示
sudoku_drill = 专项练习
sudoku_drill_board = 练习盘面
sudoku_drill_loading = 正在准备盘面……
sudoku_drill_none = 这个技巧没有专项练习。
sudoku_drill_ask_removals = 标出它能删去的所有候选数：先选格子，再选候选数。
sudoku_drill_ask_digit = 填入它能确定的数字：先选格子，再选数字。
sudoku_drill_check = 核对答案
sudoku_drill_give_up = 看答案
sudoku_drill_mark_something = 请先在盘面上标出答案。
sudoku_drill_incomplete = 目前都对，但这个结构还能删去更多。
sudoku_drill_not_a_candidate = { $digit }不是{ $cell }的候选数。
sudoku_drill_marked = 已标记{ $cell }的{ $digit }。
sudoku_drill_unmarked = 已取消标记{ $cell }的{ $digit }。
sudoku_drill_right = 正确
sudoku_drill_missed = 这次没对
sudoku_drill_verdict = 练习答案
sudoku_drill_comes_back = 这个技巧稍后会再次出现。
sudoku_drill_next = 下一题
sudoku_drill_help = 找到这个技巧的任何一处都算对。用鼠标时，双击候选数即可标记。要突出某个数字的候选数，可以选一个已填的格子，或在未选中空格时按该数字。答错会显示结构，这个技巧稍后还会再出现。
sudoku_drill_key_arrows = 方向键
sudoku_drill_key_move = 移动
sudoku_drill_key_digits = 1–9
sudoku_drill_key_mark = 标记或取消标记候选数
sudoku_drill_key_enter = Enter
sudoku_debrief = 复盘
sudoku_debrief_none = 这里没有可复盘的记录。完成一题后即可复盘。
sudoku_debrief_heading = { $level } · { $date }
sudoku_debrief_hints = 提示
sudoku_debrief_working = 正在复盘……
sudoku_debrief_no_log = 这一局的步骤没有保留，所以没有用时明细和回放。
sudoku_debrief_log_full = 这一局的步数超出了保留上限。用时明细和回放只到{ $time }。
sudoku_debrief_longest = 你停顿最久的一次是{ $time }，之后在{ $cell }填入了{ $digit }。当时的突破口：{ $step }。
sudoku_debrief_unnamed_step = 超出求解器能力
sudoku_debrief_board = 回放盘面
sudoku_debrief_time = 时间花在哪里
sudoku_debrief_chart = 从头到尾，填入每个数字前的停顿
sudoku_debrief_time_for = { $count }个数字用时{ $time }
sudoku_debrief_waits = 最长的停顿
sudoku_debrief_find = { $step }，之后在{ $cell }填入{ $digit }
sudoku_debrief_find_hinted = { $step }，之后在{ $cell }填入{ $digit }，用了提示
sudoku_debrief_incidents = 错误与提示
sudoku_debrief_clean = 没有填错，也没有求助。
sudoku_debrief_wrong_digit =
    { $counted ->
        [yes] { $cell }错填{ $digit }，计为一次错误。
       *[no] { $cell }错填{ $digit }，未计入错误。
    }{ $stood ->
        [unknown] { "" }
       *[other] 它在盘面上留了{ $stood }。
    }
sudoku_debrief_hint = 提示：{ $hint }
sudoku_debrief_check =
    { $count ->
        [0] 检查：没有填错
       *[other] 检查：填错{ $count }个
    }
sudoku_debrief_needed = 本题所需技巧
sudoku_debrief_times = { $count }次
sudoku_replay_controls = 回放控制
sudoku_replay_play = 播放回放
sudoku_replay_pause = 暂停回放
sudoku_replay_back = 上一步
sudoku_replay_forward = 下一步
sudoku_replay_move = 步骤
sudoku_replay_caption = { $time } · { $event }
sudoku_replay_start = 开始
sudoku_replay_put = { $cell }填{ $digit }
sudoku_replay_put_wrong = { $cell }错填{ $digit }
sudoku_replay_cleared = 清除{ $cell }
