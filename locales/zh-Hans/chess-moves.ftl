chess_piece_letters = K Q R B N
chess_spoken_move = { $piece }到{ $to }
chess_spoken_capture = { $piece }吃{ $to }
chess_spoken_piece_from = { $from }{ $role }
chess_spoken_kingside = 短易位
chess_spoken_queenside = 长易位
chess_spoken_check = { $deed }，将军
chess_spoken_mate = { $deed }，将杀
chess_default_title = 题目{ $name }
chess_default_task =
    { $moves ->
        [1] 一
        [2] 两
        [3] 三
        [4] 四
        [5] 五
        [6] 六
       *[other] { $moves }
    }步杀
chess_default_collection = 导入的题目
chess_default_line = 变化{ $name }
