{ Objects that hear of the changes in a list or a persistent object. }

const
  SGUIDObserved = '{663C603C-3F3C-4CC5-823C-AC8079F979E5}';
  SGUIDObserver = '{BC7376EA-199C-4C2A-8684-F4805F0691CA}';

type
  EObserver = class(Exception);
  TFPObservedOperation = (ooChange, ooFree, ooAddItem, ooDeleteItem, ooCustom);

{$push}{$interfaces corba}
  IFPObserved = interface
    [SGUIDObserved]
    procedure FPOAttachObserver(AObserver: TObject);
    procedure FPODetachObserver(AObserver: TObject);
    procedure FPONotifyObservers(ASender: TObject; AOperation: TFPObservedOperation; Data: Pointer);
  end;

  IFPObserver = interface
    [SGUIDObserver]
    procedure FPOObservedChanged(ASender: TObject; Operation: TFPObservedOperation; Data: Pointer);
  end;
{$pop}{$interfaces com}

  TObserverSet = record
  private
    FObservers: array of IFPObserver;
    procedure Attach(Observer: TObject);
    procedure Detach(Observer: TObject);
    procedure Notify(Sender: TObject; Operation: TFPObservedOperation; Data: Pointer);
  end;
