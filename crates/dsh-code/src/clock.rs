//! A program's time, which stands still while a person or a client is asked about one of its calls.

use std::sync::Arc;

use dsh_host::{Asking, Lineage, Pauses, Person, Petition, Question, Relay, Verdict};
use dsh_tool::CallError;
use dsh_wire::Introduction;
use serde_json::{Map, Value};

type Object = Map<String, Value>;

struct Pausing<T: ?Sized>(Arc<T>, Pauses);

/// The time of the program that hands `lineage` down.
pub(crate) fn pauses_of(lineage: &mut Lineage) -> Pauses {
    let pauses = Pauses::default();
    lineage.person = lineage.person.take().map(|it| Arc::new(Pausing(it, pauses.clone())) as _);
    let relay = &mut lineage.caller.relay;
    *relay = relay.take().map(|it| Arc::new(Pausing(it, pauses.clone())) as _);
    pauses
}

impl<T: ?Sized> Pausing<T> {
    fn during<A: 'static>(&self, asking: Asking<A>) -> Asking<A> {
        let pause = self.1.begin();
        Box::pin(async move {
            let _pause = pause;
            asking.await
        })
    }
}

impl Person for Pausing<dyn Person> {
    fn approve(&self, petition: Petition) -> Asking<Verdict> {
        self.during(self.0.approve(petition))
    }

    fn answer(&self, question: Question) -> Asking<Option<Object>> {
        self.during(self.0.answer(question))
    }
}

impl Relay for Pausing<dyn Relay> {
    fn introduce(&self) -> Introduction {
        self.0.introduce()
    }

    fn ask(&self, requests: Object) -> Asking<Result<Object, CallError>> {
        self.during(self.0.ask(requests))
    }

    fn tell(&self, notification: Value) {
        self.0.tell(notification);
    }
}
