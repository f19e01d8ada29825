double _Complex root; // refused: `_Complex`
