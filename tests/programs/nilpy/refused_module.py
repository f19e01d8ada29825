import json  # refused: the module `json`
