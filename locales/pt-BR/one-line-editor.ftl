line_untitled = Sem título
line_editor_board = Tabuleiro. Pressione interrogação para ver as teclas.
line_tools = Ferramentas
line_tool =
    { $tool ->
       *[select] Editar
        [dot] Ponto
        [shape] Forma
        [red] Perigo
        [start] Início
        [number] Número
        [key] Chave
        [gate] Portão
        [twice] Dupla
        [one-way] Mão única
    }
line_rule_tools = Regras
line_reverse = Inverter
line_outline =
    { $outline ->
       *[square] Quadrado
        [bar] Barra
        [triangle] Triângulo
        [hexagon] Hexágono
        [elbow] Em L
        [free] Livre
    }
line_play_test = Jogar
line_undo = Desfazer
line_redo = Refazer
line_zoom = Zoom
line_show_line = Mostrar a linha
line_duplicate = Duplicar
line_delete = Excluir
line_snap = Ímã
line_corners = Cantos
line_turn = Girar
line_final = Final
line_remove = Remover
line_done = Pronto
line_finish = Concluir
line_no_start = Sem início
line_prompt_select = Toque em algo no tabuleiro para alterar.
line_prompt_corner = Arraste um canto, ou um + para criar outro.
line_prompt_dots = Toque no tabuleiro para pôr um ponto.
line_prompt_sketch = Toque em cada canto e de novo no primeiro.
line_prompt_start = Toque onde a linha deve começar.
line_too_many_elements = Uma fase pode ter até { $limit } elementos.
line_too_many_corners = Um contorno pode ter até { $limit } cantos.
line_too_many_keys = Uma fase pode ter até { $limit } chaves diferentes.
line_too_few_corners = Um contorno precisa de pelo menos três cantos.
line_board_sides = O lado do tabuleiro deve medir de { $least } a { $most }.
line_focus_tool = Ferramenta { $tool }
line_focus =
    { $what ->
       *[cursor] Cursor
        [corner] Canto
        [dot] Ponto
        [red] Área vermelha
        [shape] Forma
        [final] Forma final
        [one-way] Mão única
    }, { $x } para a direita, { $y } para baixo
line_focus_with_rules = { $place }. { $rules }
line_focus_number = Número { $number }.
line_focus_key = Chave { $name }.
line_focus_gate = Portão, que abre com a chave { $name }.
line_focus_twice = Duas visitas.
line_focus_way =
    Leva para { $way ->
       *[down] baixo
        [up] cima
        [left] a esquerda
        [right] a direita
    }.
line_editor_help_tools = Escolha uma ferramenta e toque no tabuleiro. Com Forma ou Perigo (a área vermelha), arraste para desenhar em qualquer tamanho.
line_editor_help_select = Com Editar, arraste algo para movê-lo, ou as alças para redimensioná-lo. Cantos permite arrastar cada canto ou criar um no meio de um lado. Toque de novo para pegar o que está por baixo.
line_editor_help_rules = Em Regras, toque em um ponto para numerá-lo ou torná-lo chave, em uma área vermelha para torná-la portão, ou em uma forma para pedir duas visitas. Toque de novo para desfazer. Arraste para desenhar uma mão única e toque nela para invertê-la.
line_editor_help_snap = Tudo se encaixa na grade e nos vizinhos, para que as formas possam ter um lado em comum. Faça pinça ou role para dar zoom.
line_editor_help_solver = Após cada mudança, o solucionador diz se dá para vencer a fase.
line_keys_tools = 1 a 5
line_keys_rule_tools = 6 a 9, 0
line_keys_space = Espaço
line_keys_cycle = N, Shift + N
line_keys_delete = Delete
line_keys_escape = Esc
line_keys_undo = Ctrl + Z, Ctrl + Y
line_pick_tool = Escolher ferramenta
line_pick_rule_tool = Escolher Número, Chave, Portão, Dupla ou Mão única
line_change_rule = Numerar um ponto, tornar o vermelho portão, pedir duas visitas ou inverter uma mão única
line_toggle_key = Tornar um ponto chave
line_move_selection = Mover a seleção ou o cursor
line_use_tool = Usar a ferramenta ou criar um canto
line_resize = Redimensionar
line_cycle = Elemento ou canto seguinte ou anterior
line_let_go = Soltar
line_undo_redo = Desfazer, refazer
line_try_it = Testar
line_verdict = Veredito
line_checking = Conferindo…
line_empty = Tabuleiro vazio
line_empty_detail = Ponha um ponto ou uma forma.
line_needs_fix = Requer ajuste
line_crosses_itself = Este contorno cruza a si mesmo.
line_no_inside = Este contorno não tem interior.
line_gate_lacks_key = Este portão não tem chave. Crie uma com Chave, em Regras.
line_arrow_lacks_length = As pontas desta mão única estão no mesmo lugar.
line_nothing_to_do = Sem objetivo
line_invalid = Não é possível jogar a fase: { $cause }.
line_solvable = Tem solução
line_tight = Apertada
line_tight_detail = Tem solução, mas o dedo precisa de mais espaço.
line_unsolvable = Sem solução
line_unknown = Incerto
line_unknown_detail = O solucionador não pôde testar todas as rotas.
line_dot_off_board = Este ponto está fora do tabuleiro.
line_dot_in_red = Este ponto está coberto de vermelho.
line_dot_walled_in = Este ponto está cercado.
line_shape_off_board = Esta forma está fora do tabuleiro.
line_shape_in_red = Esta forma está coberta de vermelho.
line_shape_walled_in = Esta forma está cercada.
line_finals_apart = A linha não pode terminar em todas estas formas, porque elas não se sobrepõem.
line_dead_ends = Cada um destes é um beco sem saída, e uma linha só tem duas pontas.
line_no_room = O vermelho cobre o tabuleiro todo.
line_no_route = Toda rota deixa algo de fora ou volta a uma forma.
line_nothing_to_visit = Não há ponto nem forma para a linha visitar.
line_rule_at_fault =
    { $rule ->
       *[order] Nenhuma linha passa por estes números em ordem.
        [gate] Nenhuma linha chega às chaves antes dos portões.
        [twice] Nenhuma linha visita estas formas duas vezes.
        [one-way] Toda rota vai contra uma destas setas.
    }
line_menu = Nomear, salvar e compartilhar
line_menu_title = Esta fase
line_name = Nome
line_board_width = Largura
line_board_height = Altura
line_save = Salvar
line_save_first_time = Salvar em Minhas fases
line_save_as_new = Salvar como nova
line_save_choice = Salvar substitui “{ $name }” em Minhas fases. Salvar como nova mantém as duas.
line_saving = Salvando assim que o solucionador responder…
line_saved = Salva em Minhas fases.
line_saved_as_new = Salva em Minhas fases como nova.
line_not_saved = A fase não foi salva. { $cause }
line_cannot_save_yet = Ainda não dá para salvar nem compartilhar. { $cause }
line_nothing_to_play = Ainda não há o que jogar. { $cause }
line_only_in_memory = Não foi possível gravar Minhas fases, então isto só dura até você sair. Exporte para guardar.
line_full = Minhas fases está no limite de { $levels } fases ou { $megabytes } MB. Exporte e exclua algumas para abrir espaço.
line_overwrite_title = Substituir “{ $name }”?
line_overwrite = Há outra versão desta fase em Minhas fases. Substitua-a ou mantenha as duas.
line_unsaved_title = Substituir o rascunho?
line_unsaved = “{ $name }” tem mudanças que não estão em Minhas fases.
line_keep_editing = Seguir editando
line_replace = Substituir
line_save_it_first = Salvar antes
line_new_level = Nova fase
line_blank_board = Em branco
line_from_copy = Ou comece de uma cópia
line_no_levels = Nenhuma fase ainda. Crie uma no editor ou importe um arquivo.
line_open_editor = Abrir o editor
line_show_more = Ver mais
line_rating = Dificuldade { $difficulty }
line_rating_unknown = Dificuldade incerta
line_options_for = Opções de { $name }
line_saved_level = Fase salva
line_edit = Editar
line_share_link = Enviar link
line_export = Exportar
line_export_all = Exportar tudo
line_delete_title = Excluir esta fase?
line_delete_warning = “{ $name }” sairá de Minhas fases. Os links que você enviou continuam funcionando.
line_drafts = Rascunhos de um backup
line_edit_named = Editar { $name }
line_delete_named = Excluir { $name }
line_delete_draft_title = Excluir este rascunho?
line_delete_draft_warning = “{ $name }” sairá deste aparelho.
line_import = Importar fases
line_import_hint = Um arquivo JSON com uma ou mais fases
line_reading = Lendo o arquivo…
line_added =
    { $count ->
        [0] Nada foi adicionado.
        [1] { $count } fase adicionada.
       *[other] { $count } fases adicionadas.
    }
line_already_there =
    { $count ->
        [1] { $count } já estava
       *[other] { $count } já estavam
    } em Minhas fases.
line_did_not_fit =
    { $count ->
        [1] { $count } não coube
       *[other] { $count } não couberam
    }.
line_not_imported = Esse arquivo não foi importado: { $cause }.
line_skipped = Ficou de fora: { $entry }.
line_skipped_more =
    Mais { $count ->
        [1] { $count } ficou
       *[other] { $count } ficaram
    } de fora.
line_play_game = Jogar Uma Linha
line_not_in_my_levels = Esta fase não está em Minhas fases neste aparelho. Para passar uma adiante, use Enviar link.
line_warning_unsolvable = Esta fase não tem solução.
line_warning_tight = Esta fase pode ser apertada para o dedo.
line_link_incomplete = Este link está incompleto: o final foi cortado. Peça-o de novo e copie-o inteiro.
line_link_damaged = Este link está danificado: parte dele mudou no caminho. Peça-o de novo.
line_link_too_large = Este link traz mais do que cabe em uma fase.
line_link_newer = Este link foi criado por uma versão mais nova do Triptych. Atualize o app para abri-lo.
line_link_invalid = Não é possível jogar a fase deste link: { $cause }.
line_file_too_large = passa do limite de { $megabytes } MB
line_file_too_many = tem { $count } fases, e o limite é { $limit }
line_file_empty = não tem nenhuma fase
line_file_cut_off = não é um JSON válido, pois falta o final
line_file_not_json = o JSON é inválido na linha { $line }, coluna { $column }
line_in_level = fase { $id }: { $cause }
line_in_entry = item { $place }: { $cause }
line_in_element = elemento { $id }: { $cause }

line_fault_not_a_level = não é uma fase, que precisa ter “id”, “name”, um tabuleiro e “elements”
line_fault_repeated = tem o mesmo campo duas vezes
line_fault_missing = falta “{ $field }”
line_fault_number = “{ $field }” deve ser um número, sem aspas
line_fault_text = “{ $field }” deve ser um texto entre aspas
line_fault_flag = “{ $field }” deve ser true ou false
line_fault_list = “{ $field }” deve ser uma lista entre colchetes
line_fault_point = “{ $field }” precisa de números em “x” e “y”
line_fault_element_id = o item { $place } de “elements” precisa de um número inteiro como “id”
line_fault_type = “type” deve ser dot, shape, red-area ou one-way, e não “{ $name }”
line_fault_unknown_rule = “{ $field }” não é uma regra que esta versão conheça
line_fault_misplaced_rule = “{ $field }” é uma regra de outro tipo de elemento
line_fault_id = “id” deve ser um número inteiro positivo
line_fault_name = o nome deve ter de 1 a { $limit } caracteres
line_fault_difficulty = “difficulty” deve ser de 1 a 5
line_fault_board = “boardWidth” e “boardHeight” devem ser positivos, de 0,001 a 1.000.000
line_fault_no_elements = não tem elementos
line_fault_elements = tem { $count } elementos, e o limite é { $limit }
line_fault_all_vertices = tem { $count } vértices ao todo, e o limite é { $limit }
line_fault_path = “solutionPath” tem { $count } pontos, e o limite é { $limit }
line_fault_far = uma coordenada passa do limite de 1.000.000
line_fault_same_id = outro elemento tem o mesmo id
line_fault_radius = o raio deve ser positivo e de no máximo 1.000.000
line_fault_few_vertices = precisa de pelo menos 3 vértices diferentes
line_fault_vertices = tem { $count } vértices, e o limite é { $limit }
line_fault_flat = os vértices estão todos alinhados, então não há área
line_fault_crosses = o contorno cruza a si mesmo
line_fault_order = “order” deve ser um número inteiro de 1 a { $limit }
line_fault_same_order = outro ponto também tem o número { $order }
line_fault_key_name = o nome de uma chave deve ter de 1 a { $limit } caracteres
line_fault_no_key = nenhum ponto tem a chave “{ $name }”, que abre este portão
line_fault_visits = “visits” deve ser 1 ou 2
line_fault_no_length = “from” e “to” são o mesmo ponto
