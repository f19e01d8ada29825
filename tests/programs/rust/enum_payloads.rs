#[derive(Debug, Clone, PartialEq)]
enum Event {
    Quit,
    Key(char),
    Click { x: i16, y: i16 },
    Paste(String),
    Batch(Vec<Event>),
}
fn weight(event: &Event) -> usize {
    match event {
        Event::Quit => 0,
        Event::Key('a'..='z') => 1,
        Event::Key(_) => 2,
        Event::Click { x, y: 0 } => *x as usize,
        Event::Click { .. } => 100,
        Event::Paste(text) => text.len(),
        Event::Batch(events) => events.iter().map(weight).sum(),
    }
}
fn main() {
    let batch =
        Event::Batch(vec![Event::Key('q'), Event::Key('Q'), Event::Click { x: 30, y: 0 }, Event::Paste("four".into())]);
    let mut copy = batch.clone();
    println!("{} {} {}", weight(&batch), weight(&Event::Quit), copy == batch);
    if let Event::Batch(events) = &mut copy
        && let Some(Event::Paste(text)) = events.last_mut()
    {
        text.push('!');
    }
    println!("{} {copy:?}", copy == batch);
}
