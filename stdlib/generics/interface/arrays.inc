{ Sorting and searching in arrays. }

type
  TBinarySearchResult = record
    { -1 where there is none. The candidate is the last item that was compared. }
    FoundIndex, CandidateIndex: SizeInt;
    CompareResult: SizeInt;
  end;

  TArrayHelper<T> = class
  private
    class procedure SortRange(var Values: array of T; const Comparer: IComparer<T>; First, Last: SizeInt); static;
  public
    class procedure Sort(var Values: array of T); overload; static;
    class procedure Sort(var Values: array of T; const Comparer: IComparer<T>); overload; static;
    class procedure Sort(var Values: array of T; const Comparer: IComparer<T>; Index, Count: SizeInt); overload; static;
    class function BinarySearch(const Values: array of T; constref Item: T; out Found: SizeInt): Boolean; overload;
      static;
    class function BinarySearch(const Values: array of T; constref Item: T; out Found: SizeInt;
      const Comparer: IComparer<T>): Boolean; overload; static;
    { Found is the index of the first value that is not less than Item. }
    class function BinarySearch(const Values: array of T; constref Item: T; out Found: SizeInt;
      const Comparer: IComparer<T>; Index, Count: SizeInt): Boolean; overload; static;
    class function BinarySearch(const Values: array of T; constref Item: T; out Found: TBinarySearchResult): Boolean;
      overload; static;
    class function BinarySearch(const Values: array of T; constref Item: T; out Found: TBinarySearchResult;
      const Comparer: IComparer<T>): Boolean; overload; static;
  end;

  { Delphi's spelling of the same. }
  TArray = class
    class procedure Sort<T>(var Values: array of T); overload; static;
    class procedure Sort<T>(var Values: array of T; const Comparer: IComparer<T>); overload; static;
    class function BinarySearch<T>(const Values: array of T; const Item: T; out Found: Integer): Boolean; overload;
      static;
    class function BinarySearch<T>(const Values: array of T; const Item: T; out Found: Integer;
      const Comparer: IComparer<T>): Boolean; overload; static;
  end;
