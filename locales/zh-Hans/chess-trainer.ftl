chess_front_start = 开始做题
chess_trainer_label = 训练
chess_link_rated_new = 按你的水平选题
chess_link_rated = 你的等级分：{ $rating }
chess_link_daily = 每日一题
chess_link_daily_open = 每天一道新题
chess_link_daily_solved = 今日已完成
chess_link_review =
    { $count ->
        [0] 暂无待复习
       *[other] { $count }题待复习
    }
chess_link_review_unknown = 你的错题
chess_link_themes = 专练一种战术
chess_link_themes_weakest = 最弱：{ $theme }
chess_link_storm = 三分钟限时挑战
chess_link_streak = 一题不错能走多远？
chess_link_cycles = 同一组题，越做越快
chess_link_run_begun = 进行中：已解{ $count }题
chess_link_run_best = 最佳{ $count }题
chess_link_dashboard = 查看你的进步
chess_themes = 主题
chess_group_tactics = 战术与防守
chess_group_mates = 将杀
chess_group_patterns = 典型杀法
chess_group_phases = 阶段与残局
chess_theme_count =
    { $count ->
        [0] 暂无题目
       *[other] { $count }题
    }
chess_theme_count_partly_here = { $count }题，{ $here }题可离线
chess_themes_uncounted = 未能统计全部题目。{ $cause }
chess_own_collections = 你自己的题集
chess_dashboard = 统计
chess_dashboard_empty = 做几道题，这里就会显示你的等级分，以及最强和最弱的主题。
chess_stat_rating = 等级分
chess_stat_puzzles = 题数
chess_stat_first_try = 一次做对
chess_stat_due = 待复习
chess_percent = { $percent }%
chess_only_rated = 只有计分题会影响等级分。
chess_provisional = 做够题目、等级分稳定后，问号就会消失。
chess_chart_label = 做了{ $count }道计分题，你的等级分从{ $from }变为{ $to }
chess_latest_rated = 最近的计分题
chess_strongest = 最强主题
chess_weakest = 最弱主题
chess_unranked = 一个主题做满三题后，才会在这里排名。
chess_choose_theme = 选择主题
chess_progress_empty = 解几道题，这里就会显示你的等级分和纪录。
chess_stat_best_rating = 最高等级分
chess_stat_best_storm = 风暴纪录
chess_stat_best_streak = 连胜纪录
