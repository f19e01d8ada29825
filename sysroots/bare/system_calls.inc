{ There is no kernel. A program that can reach a routine with one of these names is refused when it is linked. }

const
  NoFiles = 'lacking file system';
  NoClock = 'lacking clock';
  NoProcesses = 'lacking processes';
