//! Notes for how long a person, or a client, is being asked.

use std::sync::Arc;

use dsh_tool::CallError;
use dsh_wire::Introduction;
use serde_json::{Map, Value};

use crate::approval::{Asking, Person, Petition, Question, Verdict};
use crate::caller::Relay;
use crate::pauses::Pauses;

type Object = Map<String, Value>;

struct Pausing<T: ?Sized>(Arc<T>, Pauses);

/// A time that stands still whenever either is asked from now on, by whomever they are handed to.
pub fn pauses_of(
    person: &mut Option<Arc<dyn Person>>,
    relay: &mut Option<Arc<dyn Relay>>,
) -> Pauses {
    let pauses = Pauses::default();
    *person = person.take().map(|it| Arc::new(Pausing(it, pauses.clone())) as _);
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
