chess_mode_storm = 风暴
chess_mode_streak = 连胜
chess_mode_cycles = 循环
chess_storm_rules = 三分钟内尽量多解题，题目越来越难。答错扣{ $penalty }秒。连续走对5、12、20、30步，分别加3、5、7、10秒。
chess_streak_rules = 题目越来越难，不限时间。错一题连胜即告结束。可以跳过一题。
chess_cycle_rules = 做完整个题组再从头来，一轮比一轮快。走错或查看答案都算答错。
chess_run_help_kept = 你随时可以离开：计时会暂停，回来接着做。错题会进入“复习”。
chess_run_solved = 解出{ $count }题
chess_run_best = 最佳{ $count }
chess_run_tally = 对{ $solved }题，错{ $missed }题
chess_time_left = 剩余时间
chess_seconds_gained = +{ $count }秒
chess_seconds_lost = −{ $count }秒
chess_say_bonus = 加时{ $count }秒。
chess_combo = 连击{ $count }
chess_combo_next = 连击{ $count } · 满{ $goal }加{ $seconds }秒
chess_combo_progress = 下次加时的进度
chess_skips_left =
    { $count ->
        [0] 不能再跳过
       *[other] 还可跳过一次
    }
chess_storm_start = 限时三分钟，走第一步时开始。
chess_storm_missed = 上一题错了。请看下一题。
chess_streak_start = 不限时，可跳过一次，错一题即结束。
chess_cycle_number = 第{ $number }轮
chess_cycle_progress = 本轮进度
chess_cycle_shown = 这道题会在下一轮和“复习”中再次出现。
chess_run_so_far = 目前成绩
chess_skip = 跳过
chess_end_run = 结束挑战
chess_end_run_question = 结束本次挑战？
chess_end_run_warning = 目前的成绩会保留。如果想稍后继续，直接离开本页即可。
chess_time_up = 时间到
chess_streak_over = 连胜结束
chess_out_of_puzzles = 没有题目了
chess_run_over = 挑战结束
chess_cycle_finished = 本轮完成
chess_new_best = 新纪录
chess_look_through = 逐题回顾
chess_play_again = 再来一次
chess_next_cycle = 下一轮
chess_start = 开始
chess_continue = 继续
chess_compare_first = 这是你的首个成绩，下次来超越它。
chess_compare_ahead = 比原纪录{ $best }题多{ $count }题。
chess_compare_level = 追平了你的纪录。
chess_compare_behind = 离{ $best }题的纪录还差{ $count }题。
chess_compare_faster = 比上一轮快{ $time }，上一轮正确率{ $percent }%。
chess_compare_slower = 比上一轮慢{ $time }，上一轮正确率{ $percent }%。
chess_compare_as_fast = 用时与上一轮相同，上一轮正确率{ $percent }%。
chess_results = 成绩
chess_results_of = { $title }的成绩
chess_your_bests = 你的纪录
chess_stat_solved = 解出
chess_stat_best = 最佳
chess_stat_most_solved = 最多解出
chess_stat_longest_combo = 最长连击
chess_stat_hardest = 最难一题
chess_stat_time = 用时
chess_stat_accuracy = 正确率
chess_stat_best_cycle = 最佳一轮
chess_stat_first_cycle = 第一轮
chess_cycle_score = { $time } · { $percent }%
chess_misses_title = 值得再看
chess_misses_in_review = 错题会在“复习”中再次出现。
chess_last_run = 上次挑战
chess_last_cycle = 上一轮
chess_latest_runs = 最近的挑战
chess_by_cycle = 各轮成绩
chess_column_cycle = 轮次
chess_column_date = 日期
chess_verdict_missed = 答错
chess_verdict_skipped = 已跳过
chess_look_through_title = { $mode }题目
chess_cycles_intro = 选定一组题反复做，直到一眼就能看出答案。这就是“啄木鸟训练法”。
chess_your_sets = 你的题组
chess_new_set = 新建题组
chess_set_from_collection = 创建循环题组
chess_set_size = 最多题数
chess_set_start = 从第几题开始
chess_set_summary =
    { $count ->
        [1] 题组将包含1题：{ $matches }题中的第{ $first }题。
       *[other] 题组将包含{ $count }题：{ $matches }题中的第{ $first }至{ $last }题。
    }
chess_set_past_end = 只有{ $matches }题符合条件。请把起始题号改小。
chess_make_set = 创建题组
chess_set_about =
    { $count ->
        [1] 共1题，第{ $first }题
       *[other] 共{ $count }题，从第{ $first }题起
    }
chess_set_about_filtered =
    { $count ->
        [1] { $filter } · 共1题，第{ $first }题
       *[other] { $filter } · 共{ $count }题，从第{ $first }题起
    }
chess_cycle_none = 未开始
chess_cycle_under_way = 第{ $number }轮 · { $done }/{ $count }
chess_cycle_last = 第{ $number }轮：{ $score }
chess_too_many_sets = 最多只能有{ $count }个题组。请先在成绩页删除一个，再新建。
chess_delete_set = 删除题组
chess_delete_set_question = 删除这个题组？
chess_delete_set_warning = 各轮记录和用时将被删除。题集和复习题会保留。
chess_no_set = 本机没有这个题组。
chess_run_no_puzzles = 题库里已没有适用的题目。
chess_set_no_collection = 本机没有这个题组所属的题集。重新导入后，本轮会从原处继续。
