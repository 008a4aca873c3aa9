line_untitled = 未命名
line_editor_board = 画板。按问号键查看快捷键。
line_tools = 工具
line_tool =
    { $tool ->
       *[select] 选择
        [dot] 圆点
        [shape] 图形
        [red] 红区
        [start] 起点
        [number] 编号
        [key] 钥匙
        [gate] 闸门
        [twice] 两次
        [one-way] 单行道
    }
line_rule_tools = 规则
line_reverse = 反向
line_outline =
    { $outline ->
       *[square] 方形
        [bar] 长条
        [triangle] 三角形
        [hexagon] 六边形
        [elbow] L形
        [free] 手绘
    }
line_play_test = 试玩
line_undo = 撤销
line_redo = 重做
line_zoom = 缩放
line_show_line = 显示解法
line_duplicate = 复制
line_delete = 删除
line_snap = 吸附
line_corners = 顶点
line_turn = 旋转
line_final = 终点
line_remove = 移除
line_done = 完成
line_finish = 画完
line_no_start = 不设起点
line_prompt_select = 点画板上的元素来修改它。
line_prompt_corner = 拖动顶点，或拖动加号添加顶点。
line_prompt_dots = 点画板添加圆点。
line_prompt_sketch = 依次点出各顶点，最后再点第一个。
line_prompt_start = 点一下线的起点。
line_too_many_elements = 一关最多有{ $limit }个元素。
line_too_many_corners = 一个轮廓最多有{ $limit }个顶点。
line_too_many_keys = 一关最多有{ $limit }种钥匙。
line_too_few_corners = 轮廓至少需要三个顶点。
line_board_sides = 画板边长必须在{ $least }到{ $most }之间。
line_focus_tool = { $tool }工具
line_focus =
    { $what ->
       *[cursor] 光标
        [corner] 顶点
        [dot] 圆点
        [red] 红区
        [shape] 图形
        [final] 终点图形
        [one-way] 单行道
    }，横向{ $x }，纵向{ $y }
line_focus_with_rules = { $place }。{ $rules }
line_focus_number = 编号{ $number }。
line_focus_key = 钥匙{ $name }。
line_focus_gate = 闸门，用钥匙{ $name }打开。
line_focus_twice = 需经过两次。
line_focus_way =
    { $way ->
       *[down] 方向朝下。
        [up] 方向朝上。
        [left] 方向朝左。
        [right] 方向朝右。
    }
line_editor_help_tools = 选一个工具，再点画板。用“图形”或“红区”时，可以拖出任意大小。
line_editor_help_select = 用“选择”时，拖动元素可移动，拖动控制点可调整大小。“顶点”可以拖动各个顶点，或在边的中点添加顶点。再点一次可选中下层的元素。
line_editor_help_rules = 在“规则”中，点圆点可编号或设为钥匙，点红区可设为闸门，点图形可要求经过两次。再点一次即可还原。拖动可画出单行道，点它可反向。
line_editor_help_snap = 元素会吸附到网格和其他元素上，方便图形共用一条边。双指捏合或滚动滚轮可缩放。
line_editor_help_solver = 每次修改后，求解器都会告诉你这一关是否有解。
line_keys_tools = 1至5
line_keys_rule_tools = 6至9、0
line_keys_space = 空格
line_keys_cycle = N、Shift + N
line_keys_delete = Delete
line_keys_escape = Esc
line_keys_undo = Ctrl + Z、Ctrl + Y
line_pick_tool = 选择工具
line_pick_rule_tool = 选择编号、钥匙、闸门、两次或单行道
line_change_rule = 给圆点编号、把红区设为闸门、要求经过两次，或让单行道反向
line_toggle_key = 把圆点设为钥匙
line_move_selection = 移动所选元素或光标
line_use_tool = 使用工具，或添加顶点
line_resize = 调整大小
line_cycle = 下一个或上一个元素、顶点
line_let_go = 取消选择
line_undo_redo = 撤销、重做
line_try_it = 试玩
line_verdict = 检查结果
line_checking = 检查中……
line_empty = 画板为空
line_empty_detail = 请添加圆点或图形。
line_needs_fix = 需要修改
line_crosses_itself = 这个轮廓与自身相交。
line_no_inside = 这个轮廓没有围出面积。
line_gate_lacks_key = 这道闸门没有钥匙。请用“规则”中的“钥匙”添加。
line_arrow_lacks_length = 这条单行道的两端重合了。
line_nothing_to_do = 还没有目标
line_invalid = 这一关无法游玩：{ $cause }。
line_solvable = 有解
line_tight = 太窄
line_tight_detail = 虽然有解，但手指难以通过。
line_unsolvable = 无解
line_unknown = 未知
line_unknown_detail = 求解器未能试遍所有路线。
line_dot_off_board = 这个圆点在画板之外。
line_dot_in_red = 这个圆点被红区盖住了。
line_dot_walled_in = 这个圆点被围死了。
line_shape_off_board = 这个图形在画板之外。
line_shape_in_red = 这个图形被红区盖住了。
line_shape_walled_in = 这个图形被围死了。
line_finals_apart = 这些图形没有共同的重叠处，线无法同时在它们里面结束。
line_dead_ends = 这几处都是死胡同，而一条线只有两端。
line_no_room = 红区盖住了整个画板。
line_no_route = 每条路线都会有遗漏，或者重回某个图形。
line_nothing_to_visit = 没有可经过的圆点或图形。
line_rule_at_fault =
    { $rule ->
       *[order] 没有哪条线能按顺序经过这些编号。
        [gate] 没有哪条线能先拿到钥匙再过闸门。
        [twice] 没有哪条线能经过这些图形两次。
        [one-way] 每条路线都会在其中某处箭头逆行。
    }
line_menu = 命名、保存与分享
line_menu_title = 本关
line_name = 名称
line_board_width = 画板宽度
line_board_height = 画板高度
line_save = 保存
line_save_first_time = 存入“我的关卡”
line_save_as_new = 另存为新关卡
line_save_choice = “保存”会替换“我的关卡”中的“{ $name }”。“另存为新关卡”则两个都保留。
line_saving = 求解器给出结果后即保存……
line_saved = 已存入“我的关卡”。
line_saved_as_new = 已作为新关卡存入“我的关卡”。
line_not_saved = 关卡未保存。{ $cause }
line_cannot_save_yet = 暂时还不能保存或分享。{ $cause }
line_nothing_to_play = 暂时还不能试玩。{ $cause }
line_only_in_memory = “我的关卡”无法存储，离开后就会丢失。要保留请导出。
line_full = “我的关卡”已满，上限为{ $levels }关或{ $megabytes } MB。请导出并删除一些，腾出空间。
line_overwrite_title = 替换“{ $name }”？
line_overwrite = “我的关卡”中有这一关的另一个版本。可以替换，也可以都保留。
line_unsaved_title = 替换你的草稿？
line_unsaved = “{ $name }”有改动尚未存入“我的关卡”。
line_keep_editing = 继续编辑
line_replace = 替换
line_save_it_first = 先保存
line_new_level = 新建关卡
line_blank_board = 空白画板
line_from_copy = 或从副本开始
line_no_levels = 还没有关卡。用编辑器做一个，或导入文件。
line_open_editor = 打开编辑器
line_show_more = 显示更多
line_rating = 难度{ $difficulty }
line_rating_unknown = 难度未知
line_options_for = “{ $name }”的选项
line_saved_level = 已保存的关卡
line_edit = 编辑
line_share_link = 分享链接
line_export = 导出
line_export_all = 全部导出
line_delete_title = 删除这个关卡？
line_delete_warning = “{ $name }”将从“我的关卡”中删除。已分享的链接仍然有效。
line_drafts = 备份中的草稿
line_edit_named = 编辑“{ $name }”
line_delete_named = 删除“{ $name }”
line_delete_draft_title = 删除这份草稿？
line_delete_draft_warning = “{ $name }”将从本机删除。
line_import = 导入关卡
line_import_hint = 含一关或多关的JSON文件
line_reading = 正在读取文件……
line_added =
    { $count ->
        [0] 没有添加任何关卡。
       *[other] 已添加{ $count }关。
    }
line_already_there = 有{ $count }关已在“我的关卡”中。
line_did_not_fit = 有{ $count }关放不下。
line_not_imported = 文件未导入：{ $cause }。
line_skipped = 已跳过{ $entry }。
line_skipped_more = 另外还跳过了{ $count }个。
line_play_game = 去玩一笔画
line_not_in_my_levels = 本机的“我的关卡”中没有这一关。要把关卡发给别人，请用“分享链接”。
line_warning_unsolvable = 这一关无解。
line_warning_tight = 这一关可能太窄，手指难以通过。
line_link_incomplete = 链接不完整，末尾被截断了。请对方重发，并完整复制。
line_link_damaged = 链接已损坏，部分内容在传递中被改动。请对方重发。
line_link_too_large = 链接的内容超出了关卡的容量上限。
line_link_newer = 这个链接由更新版本的Triptych生成。请更新应用后再打开。
line_link_invalid = 链接中的关卡无法游玩：{ $cause }。
line_file_too_large = 超出{ $megabytes } MB的上限
line_file_too_many = 共有{ $count }关，上限为{ $limit }关
line_file_empty = 其中没有关卡
line_file_cut_off = 缺少结尾，不是有效的JSON
line_file_not_json = 第{ $line }行第{ $column }列不是有效的JSON
line_in_level = 关卡{ $id }：{ $cause }
line_in_entry = 第{ $place }项：{ $cause }
line_in_element = 元素{ $id }：{ $cause }
line_fault_not_a_level = 这不是关卡，关卡应有“id”、“name”、画板和“elements”
line_fault_repeated = 同一字段出现了两次
line_fault_missing = 缺少“{ $field }”
line_fault_number = “{ $field }”必须是数字，不加引号
line_fault_text = “{ $field }”必须是带引号的文本
line_fault_flag = “{ $field }”必须是true或false
line_fault_list = “{ $field }”必须是方括号括起的列表
line_fault_point = “{ $field }”的“x”和“y”必须是数字
line_fault_element_id = “elements”第{ $place }项的“id”必须是整数
line_fault_type = “type”必须是dot、shape、red-area或one-way，不能是“{ $name }”
line_fault_unknown_rule = 当前版本不支持规则“{ $field }”
line_fault_misplaced_rule = 规则“{ $field }”属于另一类元素
line_fault_id = “id”必须是正整数
line_fault_name = 名称必须有1到{ $limit }个字符
line_fault_difficulty = “difficulty”必须在1到5之间
line_fault_board = “boardWidth”和“boardHeight”必须是0.001到1,000,000之间的正数
line_fault_no_elements = 没有任何元素
line_fault_elements = 有{ $count }个元素，上限为{ $limit }个
line_fault_all_vertices = 共有{ $count }个顶点，上限为{ $limit }个
line_fault_path = “solutionPath”有{ $count }个点，上限为{ $limit }个
line_fault_far = 有坐标超出1,000,000的上限
line_fault_same_id = 与另一个元素的id相同
line_fault_radius = 半径必须是正数，且不超过1,000,000
line_fault_few_vertices = 至少需要3个不同的顶点
line_fault_vertices = 有{ $count }个顶点，上限为{ $limit }个
line_fault_flat = 顶点都在一条直线上，没有面积
line_fault_crosses = 轮廓与自身相交
line_fault_order = “order”必须是1到{ $limit }之间的整数
line_fault_same_order = 另一个圆点的编号也是{ $order }
line_fault_key_name = 钥匙名称必须有1到{ $limit }个字符
line_fault_no_key = 没有圆点带有能打开这道闸门的钥匙“{ $name }”
line_fault_visits = “visits”必须是1或2
line_fault_no_length = “from”和“to”是同一个点
