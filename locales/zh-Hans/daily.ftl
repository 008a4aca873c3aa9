game_short_sudoku = 数独
game_short_chess = 国际象棋
game_short_one_line = 一笔画
today_title = 今日
today_play = 开始
today_continue = 继续
today_solved = 已完成
today_daily_label = { $game }每日挑战：{ $state }
streak_none = 完成任意一项，开始连续打卡。
streak_safe = 连续{ $days }天，今日已打卡。
streak_to_keep = 已连续{ $days }天。完成任意一项即可延续。
streak_rescue = 已连续{ $days }天。补完昨天的{ $game }挑战即可延续。
daily_solved = 已完成
daily_solved_with = 已完成 · { $detail }
daily_effort_and_help = { $effort }，{ $help }
daily_tries =
    { $count ->
        [1] 一次成功
       *[other] 尝试{ $count }次
    }
daily_hints =
    { $count ->
        [0] 未用提示
       *[other] 提示{ $count }次
    }
daily_solution_shown = 看过答案
daily_killer = 每日杀手数独
daily_killer_share_title = Triptych每日杀手数独，{ $date }
daily_share = 分享
daily_share_title = Triptych每日挑战：{ $game }，{ $date }
daily_share_with_streak = { $result } · 连续{ $days }天
calendar_link = 日历
calendar_title = 每日挑战
calendar_first_weekday = 1
calendar_previous = 上个月
calendar_next = 下个月
calendar_day = 日期
calendar_day_started = { $day }，{ $game }已开始
calendar_day_solved = { $day }，{ $game }已完成
calendar_streak = 连续打卡
calendar_best_streak = 最长连续
calendar_days = { $count }天
calendar_rule = 在当天完成任意一项每日挑战，这一天就计入连续打卡。
