chess_white = 白方
chess_black = 黑方
chess_role =
    { $role ->
        [pawn] 兵
        [knight] 马
        [bishop] 象
        [rook] 车
        [queen] 后
       *[king] 王
    }
chess_white_piece =
    { $role ->
        [pawn] 白兵
        [knight] 白马
        [bishop] 白象
        [rook] 白车
        [queen] 白后
       *[king] 白王
    }
chess_black_piece =
    { $role ->
        [pawn] 黑兵
        [knight] 黑马
        [bishop] 黑象
        [rook] 黑车
        [queen] 黑后
       *[king] 黑王
    }
chess_beginner = 初级
chess_intermediate = 中级
chess_advanced = 高级
