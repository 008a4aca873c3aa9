sudoku_cell_separator = ，
sudoku_cell_place = 第{ $row }行第{ $column }列
sudoku_cell_empty = 空
sudoku_cell_clue = 已知数{ $digit }
sudoku_cell_notes = 笔记{ $digits }
sudoku_cell_struck = 已划掉{ $digits }
sudoku_cell_placed = { $digits }已标为答案
sudoku_cell_corners = 角标{ $digits }
sudoku_cell_tint = { $digit }染为{ $colour }
sudoku_cell_colours = 涂有{ $colours }
sudoku_cell_highlighted = 已高亮
sudoku_cell_conflict = 冲突
sudoku_colour_name =
    { $number ->
        [1] 红色
        [2] 橙色
        [3] 黄色
        [4] 绿色
        [5] 青色
        [6] 蓝色
        [7] 紫色
        [8] 粉色
       *[9] 灰色
    }
sudoku_colour_key = { $digit }，{ $colour }
sudoku_tool_marking = 标记
sudoku_tool_digit = 数字
sudoku_tool_corner = 角标
sudoku_tool_colour = 涂色
sudoku_tool_tint = 染色
sudoku_tool_strike = 划掉
sudoku_tool_highlight = 高亮
sudoku_tool_pairs = 双值格
sudoku_tool_select = 多选
sudoku_command_corners = 角标
sudoku_command_colours = 给格子涂色
sudoku_command_tint = 给候选数染色
sudoku_command_strike = 划掉自动候选数
sudoku_command_highlight = 高亮一个数字
sudoku_command_pairs = 高亮双值格
sudoku_command_matching = 选中同类格子
sudoku_mode_digit = 数字
sudoku_mode_corner = 角标
sudoku_mode_notes = 笔记
sudoku_mode_colour = 涂色
sudoku_mode_choosing_tint = 选择颜色
sudoku_mode_tint = 把候选数染为{ $colour }
sudoku_mode_strike = 划掉候选数
sudoku_mode_highlight = 高亮一个数字
sudoku_cells_selected = 已选中{ $count }格。
sudoku_cells_highlighted =
    { $count ->
        [0] 没有高亮的格子。
       *[other] 已高亮{ $count }格。
    }
sudoku_cells_marked = 已标记选中的{ $count }格。
sudoku_wrong_marks =
    { $count ->
        [1] 数字都对，但选中格的笔记漏掉了正确答案。
       *[other] 数字都对，但选中的{ $count }格的笔记漏掉了正确答案。
    }
sudoku_help_selecting = 拖动可选中多格，此时输入的数字会记为每一格的笔记。长按或双击可选中同类格子。
sudoku_help_marking = 点“标记”可展开角标、涂色和高亮。“染色”给单个候选数上色，“划掉”排除自动候选数，“双值格”显示只有两个候选数的格子，“多选”让每次点按都加选一格。屏幕放不下的工具在菜单里。
sudoku_keys_extend = Shift+方向键
sudoku_help_extend = 加选格子
sudoku_keys_all = Ctrl+A
sudoku_help_all = 选中所有格子
sudoku_help_corner = 添加角标
sudoku_keys_centre = Ctrl+1–9
sudoku_keys_colour = Ctrl+Shift+1–9
sudoku_help_colour = 给格子涂色
sudoku_help_layers = 数字、角标、笔记、涂色
sudoku_keys_cycle = 空格
sudoku_help_cycle = 依次切换以上模式
sudoku_hide_conflicts = 隐藏冲突
sudoku_hide_conflicts_hint = 错误次数也到结束时才显示
sudoku_key_preset = 按键
sudoku_key_preset_standard = 标准
sudoku_key_preset_sudokupad = SudokuPad
sudoku_key_preset_advice = Z、X、C、V分别选择数字、角标、居中笔记和涂色，空格键依次切换。按住Shift是角标，按住Ctrl是居中笔记，同时按住是涂色。
