sudoku_level_title =
    { $level }级 · { $level ->
        [1] 入门
        [2] 轻松
        [3] 简单
        [4] 普通
        [5] 中等
        [6] 进阶
        [7] 困难
        [8] 专家
        [9] 大师
       *[10] 极限
    }
sudoku_level_meaning =
    { $fewest }–{ $most }个已知数。{ $level ->
        [1] 唯一空格和宫排除。
        [2] 宫排除。
        [3] 行列排除。
        [4] 唯一余数和基础结构。
        [5] 宫区块和行列区块。
        [6] 数对、三数组和X-Wing。
        [7] 摩天楼、风筝和Wing。
        [8] 矩形、W-Wing和大型Wing。
        [9] 待定数组和环。
       *[10] 长链和三维美杜莎。
    }
sudoku_level_spoken = { $title }。{ $meaning }
sudoku_daily_level = 每日一题 · { $level }级
sudoku_home_new = 十个级别，全凭逻辑即可解出
sudoku_home_solved = { $level }级 · 已完成
sudoku_home_time = { $level }级 · { $time }
sudoku_games_link = 进行中
sudoku_history = 历史记录
sudoku_techniques = 技巧
sudoku_import_link = 导入
sudoku_board = 数独盘面
sudoku_making_puzzle = 正在出题……
sudoku_error_count = 错{ $count }次
sudoku_full_but_wrong = 盘面已填满，但有错误
sudoku_paused = 已暂停
sudoku_paused_manual = 计时已停止。
sudoku_paused_automatic = 点一下或按任意键继续。
sudoku_resume = 继续
sudoku_undo = 撤销
sudoku_redo = 重做
sudoku_notes = 笔记
sudoku_hint = 提示
sudoku_check = 检查
sudoku_pause = 暂停
sudoku_erase = 擦除
sudoku_fill_notes = 填笔记
sudoku_fill_all_notes = 填入全部笔记
sudoku_auto_notes = 自动笔记
sudoku_auto_candidates = 自动候选数
sudoku_digit_first = 数字优先
sudoku_pad = 数字键盘
sudoku_digits_left = 剩{ $count }个
sudoku_restart = 重来
sudoku_restart_title = 重做这道题？
sudoku_restart_message = 你填的数字、笔记和颜色将被清除。计时和错误次数继续累计。
sudoku_set_aside = 你的另一局已存入“进行中的数独”。
sudoku_choose_a_cell = 请先选格子，再选数字。
sudoku_notes_are_off = 候选数已在偏好设置中关闭。
sudoku_conflict = { $digit }与另一格冲突。
sudoku_undone = 已撤销{ $cell }的改动。
sudoku_redone = 已重做{ $cell }的改动。
sudoku_all_right = 到目前为止，盘面全部正确。
sudoku_panel = 本题帮助
sudoku_where_to_look = 从哪里入手
sudoku_show_more = 再多说一点
sudoku_show_answer = 显示答案
sudoku_apply = 应用
sudoku_learn = 学习这个技巧
sudoku_wrong_digits = 填错{ $count }个数字
sudoku_wrong_digits_advice = 你可以退回到第一次出错之前，也可以自己找找。
sudoku_go_back = 退回
sudoku_new_game = 新一局
sudoku_difficulty = 难度
sudoku_start = 开始
sudoku_daily_puzzle = 每日一题
sudoku_menu = 菜单
sudoku_preferences = 偏好设置
sudoku_share = 分享题目
sudoku_print = 打印
sudoku_help_figure = 一个格子，它所在的行、列、宫带有阴影
sudoku_help_goal = 填满盘面，使每行、每列、每宫中1到9各出现一次。全程无需猜测。
sudoku_help_entry = 先选格子，再选数字。开启“数字优先”后，先选数字，再点要填的格子。“笔记”可以记下小数字。
sudoku_help_errors = 违反规则的数字会被标出，留着不改就计一次错误。“提示”讲解下一步，“检查”找出错误；用过其中任何一个，本局就不计入纪录。
sudoku_keys_move = 方向键
sudoku_help_move = 移动
sudoku_keys_digit = 1–9
sudoku_help_digit = 填入数字
sudoku_keys_note = Shift+1–9
sudoku_help_note = 记笔记
sudoku_keys_erase = Delete
sudoku_solved = 已完成
sudoku_solved_again = 再次完成
sudoku_solved_with_hints = 借助提示完成
sudoku_solved_with_check = 借助检查完成
sudoku_time = 用时
sudoku_errors = 错误
sudoku_new_best = 新纪录
sudoku_level_bests = { $level }级纪录：{ $time }，错{ $errors }次。
sudoku_help_sets_no_bests = 重玩或用过提示、检查，不计入纪录。
sudoku_continued_sets_no_bests = 在别处开始的一局不计入纪录。
sudoku_next_game = 下一局
sudoku_daily_title = 每日数独
sudoku_getting_puzzle = 正在获取题目……
sudoku_not_out_yet = { $day }的题目还没发布，请当天再来。
sudoku_link_cut = 链接不完整，没有包含题目的全部81格。
sudoku_link_no_solution = 链接中的题目无解。把链接粘贴到“导入”，可查看问题所在。
sudoku_link_several_solutions = 链接中的题目不止一个解。把链接粘贴到“导入”，可查看具体位置。
sudoku_link_full = 链接中的盘面已经填满，无需再解。
sudoku_go_to_game = 前往当前一局
sudoku_daily_solved = 每日一题已完成
sudoku_solved_board = 完成的盘面
sudoku_my_game = 当前一局
sudoku_games_title = 进行中的数独
sudoku_games_empty = 没有进行中的数独。没做完的题都会留在这里。
sudoku_games_daily = 每日一题 · { $date }
sudoku_games_progress = 还剩{ $count }格
sudoku_games_progress_timed = 还剩{ $count }格 · { $time }
sudoku_games_on_board = 当前盘面
sudoku_continue = 继续
sudoku_give_up = 放弃
sudoku_give_up_title = 放弃这一局？
sudoku_give_up_message = 这一局的数字和笔记将会丢失。其他各局、历史记录和最佳成绩不受影响。
sudoku_play = 玩数独
sudoku_history_title = 数独历史记录
sudoku_history_empty = 还没有完成的记录。完成一题，用时就会显示在这里。
sudoku_show = 显示
sudoku_show_level = 显示级别
sudoku_all_levels = 所有级别
sudoku_games_played = 已玩局数
sudoku_best_time = 最佳用时
sudoku_average_time = 平均用时
sudoku_average_errors = 平均错误
sudoku_average = { NUMBER($value, minimumFractionDigits: 1) }
sudoku_none_yet = 暂无
sudoku_archive_included = 以上数据包含{ $count }局已归档的较早记录。
sudoku_archive_unread = 无法读取已归档的较早记录，局数和平均值未将其计入。
sudoku_chart_label = 用时从{ $quickest }到{ $slowest }
sudoku_chart_caption =
    { $count ->
        [1] 上一局的用时
       *[other] 最近{ $count }局的用时与趋势
    }
sudoku_finished_games = 已完成的数独
sudoku_date = 日期
sudoku_level = 级别
sudoku_best = 最佳
sudoku_replay = 重玩
sudoku_mark_replay = 重玩
sudoku_mark_continued = 在别处开始
sudoku_mark_hints = 提示
sudoku_mark_check = 检查
sudoku_techniques_introduction = 这些是提示会用到的技巧，按你用得上的先后排列。
sudoku_working_example = 正在推演例题……
sudoku_no_such_technique = 没有这个名称的技巧。
sudoku_all_techniques = 查看所有技巧
sudoku_worked_example = 例题讲解
sudoku_example = 例题
sudoku_stage_look = 观察
sudoku_stage_pattern = 结构
sudoku_stage_result = 结论
sudoku_legend_primary = 结构主体，或假设为真
sudoku_legend_secondary = 结构的另一部分，或假设为假
sudoku_legend_removed = 已排除
sudoku_legend_placed = 已确定
sudoku_legend_links = 实线箭头表示“若此为假，则彼为真”，虚线箭头表示“若此为真，则彼为假”。
sudoku_next_lesson = 下一课：{ $technique }
sudoku_back_to_game = 回到当前一局
sudoku_preferences_title = 数独偏好设置
sudoku_preferences_play = 游戏
sudoku_default_difficulty = 默认难度
sudoku_candidates = 候选数
sudoku_candidates_manual = 手动
sudoku_candidates_auto = 自动
sudoku_candidates_off = 关闭
sudoku_digit_first_hint = 先选数字，再选要填的格子
sudoku_show_timer = 显示计时
sudoku_idle = 无操作时暂停
sudoku_idle_hint = 等待的分钟数
sudoku_idle_refused = 分钟数必须是不小于1的整数。
sudoku_colours = 颜色
sudoku_dark_mode = 深色模式
sudoku_highlight_colour = 高亮颜色
sudoku_error_colour = 错误颜色
sudoku_usual_colours = 恢复默认颜色
sudoku_shortcuts_advice = 选择一个快捷键，再按下新的按键。
sudoku_usual_shortcuts = 恢复默认快捷键
sudoku_shortcut_label = { $command }：{ $keys }
sudoku_press_keys = 请按键……
sudoku_no_keys = 无
sudoku_keys_rebound = “{ $command }”已改为{ $keys }。
sudoku_keys_taken = { $keys }已是“{ $command }”的快捷键。
sudoku_keys_of_board = { $keys }要用来操作盘面。
sudoku_keys_of_browser = { $keys }已被浏览器占用。
