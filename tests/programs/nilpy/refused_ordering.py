class Task:
    pass


print(sorted([Task(), Task()]))  # refused: there is no `<` for `Task` and `Task`
