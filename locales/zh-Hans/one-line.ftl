line_pitch = 手指不离屏，一笔经过所有圆点和图形。
line_standing = 第{ $level }/{ $last }关 · { $chapter }
line_standing_beside = 第{ $level }关 · { $chapter }
line_all_solved = { $count }关全部通过。无尽模式还有更多。
line_levels = 地图
line_back_to_map = 返回地图
line_map_chapters = 章节
line_side_chapter = 支线
line_opens_after = 通过第{ $level }关后解锁
line_map_stop =
    { $state ->
        [locked] { $chapter }，未解锁
       *[open] { $chapter }，共{ $count }关，已通过{ $solved }关
    }
line_daily = 每日一关
line_endless = 无尽模式
line_editor = 编辑器
line_my_levels = 我的关卡
line_other_ways = 更多玩法
line_front_daily = 每天一个新关卡
line_front_daily_begun = 今日已开始
line_front_daily_solved = 今日已完成
line_front_endless = 总有新关卡
line_front_mine =
    { $count ->
        [0] 还没有关卡
       *[other] 已保存{ $count }关
    }
line_progress_none = 通过一关后，这里就会显示各章进度。
line_solved_count = 已通过{ $solved }/{ $count }
line_solved_meter = 已通过关卡
line_chapter_score = { $solved }/{ $count }
line_play_level = 开始第{ $level }关
line_tile =
    { $state ->
        [locked] 第{ $level }关，{ $name }，未解锁
        [solved] 第{ $level }关，{ $name }，已通过
       *[open] 第{ $level }关，{ $name }，已解锁
    }
line_chapter =
    { $chapter ->
       *[first-lines] 初次落笔
        [doors] 房间与门
        [tiles] 地砖
        [honeycomb] 蜂巢
        [courtyards] 庭院
        [rings] 圆环
        [patchwork] 拼布
        [glass] 彩色玻璃
        [nests] 层层嵌套
        [labyrinth] 迷宫
        [numbers] 数字
        [keys] 钥匙
        [currents] 水流
        [crossroads] 十字路口
        [clockwork] 钟表机关
        [whirlpools] 漩涡
        [orrery] 太阳系仪
    }
line_chapter_idea =
    { $chapter ->
       *[first-lines] 碰到每个圆点，每个图形只过一次，避开红区。
        [doors] 房间可以随意穿行，但每扇门只能过一次。
        [tiles] 图形相连就成了迷宫。一块砖也别落下。
        [honeycomb] 线必须在标记的图形里结束，不妨从终点倒推。
        [courtyards] 空地可以反复走。回到空地，再换条路出发。
        [rings] 绕满一圈，里外就被隔开了。
        [patchwork] 长条图形邻居很多，却只能连通其中两个。
        [glass] 没有标出起点。落笔前先找到两端。
        [nests] 图形里的门也算在图形里。走完里面再离开。
        [labyrinth] 所有难题齐上阵，几乎一笔都不能多。
        [numbers] 按顺序经过数字，避开还没轮到的。
        [keys] 碰到钥匙之前，闸门就是一堵墙。
        [currents] 只能顺着箭头的方向穿过。
        [crossroads] 带两个圆环的图形要经过两次。
        [clockwork] 数字加钥匙：顺序决定哪些闸门开着。
        [whirlpools] 箭头加两次经过：找到绕回来的路。
        [orrery] 数字、钥匙、箭头和两次经过，一齐运转。
    }
line_lesson =
    { $level ->
        [1] 从圆环出发，一笔穿过方块，连到另一个圆点。
        [2] 千万别碰红区。
        [3] 每个图形都要进，但不能进两次。
        [4] 一旦过去，就回不来了。
        [5] 离开这个图形，就不能再进来。
        [6] 从一座桥过去，在另一座桥上结束。
        [7] 只有一扇门的房间，适合当终点。
        [8] 从一个图形直接走进下一个。
        [9] 先走完外面，再进里面。
        [10] 慢慢来，不限时间。
        [11] 空地可以反复穿过。
       *[12] 先想好整条路线再落笔。
    }
line_level = 第{ $level }关
line_level_title = { $level }. { $name }
line_locked = 通过第{ $level }关后才能解锁。
line_locked_beside = 支线每次开放三关。通过其中任意一关，即可再解锁一关。
line_chapter_damaged = 无法读取“{ $chapter }”的关卡。你的进度不受影响。
line_new_branch = 新支线：{ $chapter }
line_next_level = 下一关
line_next_chapter = 下一章
line_ending = 结局
line_ending_title = 就此收笔
line_ending_picture = 一笔贯穿所有章节
line_ending_heading = 一笔也不多
line_ending_text = 你从两个圆点和一个方块起步，如今已一笔走出了迷宫。这本书翻到了最后一页，但关卡永无止境。
line_ending_endless = 玩无尽模式
line_ending_daily = 今日关卡
line_ending_editor = 自制关卡
line_picture = 画作
line_pictures_of = “{ $chapter }”的画作
line_picture_of = 通过“{ $name }”的那一笔
line_picture_none = 通过这一关，画作就会保存在这里。
line_picture_share = 分享
line_picture_save = 保存
line_picture_previous = 上一幅
line_picture_next = 下一幅
line_picture_failed = 浏览器无法生成图片。过关记录不受影响。
line_endless_intro = 每一关都为你现场生成，并已验证有解。
line_endless_name =
    { $difficulty ->
        [1] 入门
        [2] 简单
        [3] 进阶
        [4] 困难
       *[5] 地狱
    }
line_endless_promise =
    { $difficulty ->
        [1] 细心一点就能过。
        [2] 留意一处岔路。
        [3] 看清楚再落笔。
        [4] 要规划整条路线。
       *[5] 能过关的路线极少。
    }
line_wins = 过关{ $count }次
line_getting_ready = 正在准备关卡……
line_none_made = 这次没能生成关卡。你的进度不受影响。
line_daily_too_early = 那一天还没到。
line_daily_today = 玩今日关卡
line_board = 画板。方向键移动画笔，空格键落笔或抬笔，L键查看四周。
line_difficulty = 难度{ $difficulty }，最高为5
line_goal_dots = 一笔碰到所有圆点。
line_goal_shapes = 每个图形经过一次。
line_goal_shapes_final = 每个图形经过一次，在方格图形里结束。
line_goal_both = 碰到所有圆点，每个图形经过一次。
line_goal_both_final = 碰到所有圆点，每个图形经过一次，在方格图形里结束。
line_goal_several_rules = 碰到所有圆点，经过所有图形。各种标记的含义见“玩法”。
line_dots = { $count }个圆点
line_shapes = { $count }个图形
line_left =
    { $count ->
        [0] 没有剩余
       *[other] 还剩{ $things }
    }
line_left_spoken =
    { $count ->
        [0] 没有剩余。
       *[other] 还剩{ $things }。
    }
line_missed = 漏掉了{ $things }。
line_touched_red = 碰到红区了。
line_went_back = 又回到走过的图形里了。
line_left_final = 离开了终点图形。
line_left_board = 画到画板外面了。
line_out_of_order = 还没轮到这个数字。
line_closed_gate = 这道闸门要先拿钥匙。
line_wrong_way = 逆着箭头走了。
line_third_visit = 这个图形只能经过两次。
line_start_again = 点画板重新开始。
line_step_back_or_start_again = 退一步，或点画板重新开始。
line_start_again_by_keys = 按退格键退一步，按空格键重新开始。
line_hopeless_start = 从那里起笔无法过关。
line_won = 一笔过关。
line_resting = 从线头接着画，或退一步。
line_lift = 抬手即可完成。
line_away_from_tip = 请从线头接着画，或点“重来”。
line_relaxed_on = 轻松模式：可以抬手，从线头接着画，还能退一步。
line_relaxed_off = 现在一抬手，这一笔就结束。
line_restart = 重来
line_step_back = 退一步
line_options = 选项
line_skip = 跳过本关
line_edit_copy = 编辑副本
line_all_settings = 全部设置
line_solved = 过关
line_play_again = 再玩一次
line_settings_drawing = 画线
line_relaxed = 轻松模式
line_relaxed_hint = 可以抬手，从线头接着画，还能退一步
line_raised = 在手指上方画线
line_raised_hint = 避免手指挡住线头
line_first_press = 按住圆环里的圆点。
line_first_shape = 别松手，画进方块里。
line_first_dot = 接着画到另一个圆点。
line_first_lift = 全都经过了，松手吧！
line_stat_tries = 尝试
line_stat_hints = 提示
line_stat_chapter = 章节
line_compared_first = 这是本关的首个成绩，下次来超越它。
line_compared_new_best = 本关新纪录！原纪录：{ $result }。
line_compared_equal = 追平了你在本关的纪录。
line_compared_best = 你在本关的纪录：{ $result }。
line_compared_run =
    { $count ->
        [1] 已有1关一次通过，未用提示。
       *[other] 连续{ $count }关一次通过，未用提示。
    }
line_compared_under = 少于你在该难度的平均尝试次数（{ $tries }次）。
line_compared_average = 你在该难度平均尝试{ $tries }次。
line_hint = 提示
line_hint_next = 再提示
line_hint_line = 看答案
line_hint_hide = 隐藏提示
line_hint_waiting = 思考中……
line_hint_none = 没有提示：未能找到这一关的解法。
line_hint_start = 从圆环出发。
line_hint_can_win = 到目前为止，路线是对的。
line_hint_avoid = 所以先别去那里。
line_hint_lost = 这一笔就是在那里走错的。
line_hint_set_off = 朝这边出发。
line_hint_go_on = 朝这边继续。
line_hint_wrong_turn = 改走这边。
line_hint_wrong_start = 改从这里出发。
line_hint_trace = 照着这条线画就能过关。
line_hint_trace_on = 从线头接着照这条线画，就能过关。
line_why_one_door = 这个房间只有一扇门，线必须在这里开始或结束。
line_why_one_neighbour = 这个图形只有一个入口，线必须在这里开始或结束。
line_why_only_start = 这里是死胡同，而线必须在别处结束。
line_why_two_neighbours = 这个图形只有两个入口，要穿过它，两个都得用上。
line_why_ends_in_final = 线必须在方格图形里结束，要给它留条路。
line_why_lowest_number_first = 这个数字排在最前，要先于其他数字到达。
line_why_key_before_gate = 没有钥匙，这道闸门就不会开，所以先去拿钥匙。
line_why_no_way_back = 过了这些箭头就回不来，想好再过。
line_why_leave_and_return = 这个图形要经过两次，得留条回来的路。
line_why_shapes_are_spent = 图形一离开就会关闭，别落下会被它隔断的东西。
line_why_nothing_is_spent = 这里没有什么会在身后关闭，顺序随意。
line_why_cut_off = 从标记处起，已无路通往描出轮廓的地方。
line_why_two_ends = 从标记处起，还剩两个死胡同，而线只有一个终点。
line_why_final_too_soon = 方格图形进去就不能离开，必须留到最后。
line_why_key_out_of_reach = 从标记处起，已拿不到这道闸门的钥匙。
line_why_number_out_of_reach = 从标记处起，已无法按顺序到达这个数字。
line_why_behind_arrows = 从标记处起，箭头挡住了通往描出轮廓处的路。
line_why_no_second_visit = 从标记处起，这个图形已凑不够两次经过。
line_why_no_way_on = 从标记处起，怎么走都会有遗漏。
line_why_no_trap = 眼下没有陷阱。
line_mark_at = 标记的位置：{ $way }。
line_pen_down = 已落笔。
line_pen_up = 已抬笔。
line_on_red = 在红区上。
line_on_open_ground = 在空地上。
line_in_shapes = 在{ $shapes }内。
line_thing_edge = 画板边缘
line_thing_red = 红区
line_thing_dot = 圆点
line_thing_number = { $order }号圆点
line_thing_key = 钥匙{ $key }
line_thing_numbered_key = { $order }号圆点，也是钥匙{ $key }
line_thing_early = { $dot }（还没轮到）
line_thing_gate = 关着的闸门（需要钥匙{ $key }）
line_thing_arrow_with = 顺向的箭头
line_thing_arrow_against = 逆向的箭头
line_thing_twice =
    { $left ->
        [0] { $shape }（正第二次经过）
        [1] { $shape }（还需经过一次）
       *[2] { $shape }（需经过两次）
    }
line_thing_shape =
    { $kind ->
        [final] { $number }号终点图形
       *[plain] { $number }号图形
    }
line_thing_spent =
    { $kind ->
        [final] 已走过的{ $number }号终点图形
       *[plain] 已走过的{ $number }号图形
    }
line_thing_way_out =
    { $kind ->
        [final] { $number }号终点图形的出口
       *[plain] { $number }号图形的出口
    }
line_up = 上方
line_right = 右方
line_down = 下方
line_leftwards = 左方
line_touching = { $heading }：紧挨着{ $thing }。
line_sighting = { $heading }：{ $steps }步外是{ $thing }。
line_steps_up = 向上{ $steps }步
line_steps_right = 向右{ $steps }步
line_steps_down = 向下{ $steps }步
line_steps_left = 向左{ $steps }步
line_steps_none = 就在这里
line_nearest = 最近的是{ $thing }，{ $way }。
line_nearest_none = 没有剩余，抬笔即可完成。
line_route_point = 位置：{ $start }。
line_route = 起点：{ $start }。路线：{ $legs }。
line_route_then = { $before }，再{ $next }
line_rule_dots = 一笔碰到所有圆点，然后抬手。线可以与自身交叉。
line_rule_shapes = 每个图形经过一次。离开后，它会填上颜色并关闭。
line_rule_red = 千万别碰红区。
line_rule_final = 如果有方格图形，线必须在它里面结束。
line_rule_order = 从小到大依次碰带编号的圆点。提前碰到，线就会断。
line_rule_gate = 碰到符号相同的钥匙之前，闸门就是红区。
line_rule_twice = 带两个圆环的图形要经过两次：先离开，再回来。
line_rule_one_way = 成排的箭头只能顺向穿过。
line_rule_more = 沿线往回拖可以擦除。虚线圆环是建议的起点。在图形边缘稍微抖出去一点不算错。
line_keys_arrows = 方向键
line_keys_shift_arrows = Shift + 方向键
line_keys_diagonal = Home、End、Page Up、Page Down
line_keys_pen = 空格或Enter
line_keys_backspace = 退格键
line_move_pen = 移动画笔
line_move_pen_a_little = 小幅移动
line_move_pen_diagonally = 斜向移动
line_toggle_pen = 落笔或抬笔
line_look_around = 查看四周
