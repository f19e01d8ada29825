{ A fault goes wherever the machine's own vectors lead, and becomes no exception. }
