chess_import_unreadable = 无法读取文件
chess_import_empty = 文件是空的
chess_import_unknown_format = 这不是JSON、PGN、EPD、CSV或Lucas Chess文件，开头没有棋局局面
chess_import_zip = 这是ZIP压缩包或电子表格，请先解压或另存为CSV
chess_import_spreadsheet = 这是电子表格，请另存为CSV
chess_import_archive = 这是{ $kind }压缩包，请先解压
chess_import_damaged_archive = 压缩数据已损坏或不完整，请重新下载
chess_import_large_window = 解压所需内存超过{ $limit } MB，请先自行解压
chess_import_json_cut_short = JSON第{ $line }行有误，还没到最后一个括号文件就结束了
chess_import_json_text_after_end = JSON第{ $line }行有误，结尾之后还有多余内容
chess_import_json_no_name = JSON第{ $line }行有误，此处应有带引号的名称和冒号
chess_import_json_no_value = JSON第{ $line }行有误，此处应有一个值
chess_import_json_bad_value = JSON第{ $line }行有误，这个值无效、过大或嵌套过深
chess_import_json_unclosed_quote = JSON第{ $line }行有误，引号没有闭合
chess_import_not_puzzles = 这个JSON既不是题目列表，也不是含“puzzles”列表的题集
chess_import_no_moves_column = 第{ $line }行的表头没有“Moves”列
chess_import_long_entry = 第{ $line }行的条目超出{ $limit } MB的上限
chess_import_too_large = 文件中的文本超出{ $limit } GB的上限
chess_import_too_many_puzzles = 文件中的题目超出上限（{ $limit }百万道）
chess_import_languages = 棋子字母同时符合{ $languages }，而读出的着法各不相同
chess_import_english = 英语（{ $letters }）
chess_import_german = 德语（{ $letters }）
chess_import_dutch = 荷兰语（{ $letters }）
chess_import_french = 法语（{ $letters }）
chess_import_spanish = 西班牙语或意大利语（{ $letters }）
chess_import_bad_move = “{ $text }”{ $fault }
chess_import_null_move = 有一方停走一步，这不合规则
chess_import_no_moves = 没有着法
chess_import_only_opponents_move = 唯一的一步是对手走的
chess_import_long_line = 有一个变化超过{ $limit }步
chess_import_too_many_parts = 着法或值超过{ $limit }个
chess_import_too_much_text = 文本超过{ $limit } KB
chess_import_repeated_id = 前面已有题目使用id“{ $id }”
chess_import_not_standard = 这是{ $name }，不是标准国际象棋
chess_import_no_fen = 没有FEN标签，是整盘对局而不是题目
chess_import_no_best_move = 没有给出最佳着法（bm）
chess_import_unclosed_comment = 注释的“{ "{" }”没有闭合
chess_import_unclosed_variation = 变着的“(”没有闭合
chess_import_unopened_variation = 有一个“)”没有对应的变着
chess_import_too_deep = 变着或括号嵌套超过{ $limit }层
chess_import_invalid_json = 第{ $line }行不是有效的JSON
chess_import_not_an_object = 不是JSON对象
chess_import_not_text = “{ $field }”不是文本
chess_import_not_texts = “{ $field }”不是文本列表
chess_import_not_objects = “{ $field }”不是对象列表
chess_import_unknown_difficulty = 难度“{ $name }”不是beginner、intermediate或advanced
chess_import_line = 第{ $line }行
chess_import_game_at_line = 第{ $line }行的第{ $number }盘
chess_import_puzzle_at_line = 第{ $line }行的第{ $number }题
chess_import_named_place = { $place }（“{ $name }”）
chess_import_skipped = 已跳过{ $place }：{ $fault }
chess_import_variant_left_out = 已略去{ $place }的一个变着：{ $fault }
chess_import_tally =
    导入{ $imported }题{ $skipped ->
        [0] { "" }
       *[other] ，跳过{ $skipped }题
    }{ $filtered ->
        [0] { "" }
       *[other] ，{ $filtered }题不符合筛选条件
    }{ $variants ->
        [0] { "" }
       *[other] ，略去{ $variants }个变着
    }
chess_import_not_a_number = “{ $text }”不是整数。
chess_import_ratings_crossed = 最低等级分高于最高等级分。
chess_import_forge_refused = 无法导入{ $file }：{ $cause }
chess_import_forge_choose_language = 无法导入{ $file }：{ $cause }。请用 --language 指定语言（en、de、nl、fr、es或it）
chess_import_forge_no_puzzle = { $file }中没有可导入的题目
