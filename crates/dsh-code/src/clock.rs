//! A program's time, which stands still while a person is being asked about one of its calls.

use std::sync::Arc;

use dsh_host::{Asking, Pauses, Person, Petition, Question, Verdict};
use serde_json::{Map, Value};

pub(crate) struct Pausing {
    pub person: Arc<dyn Person>,
    pub pauses: Pauses,
}

impl Pausing {
    fn during<T: 'static>(&self, asking: Asking<T>) -> Asking<T> {
        let pause = self.pauses.begin();
        Box::pin(async move {
            let _pause = pause;
            asking.await
        })
    }
}

impl Person for Pausing {
    fn approve(&self, petition: Petition) -> Asking<Verdict> {
        self.during(self.person.approve(petition))
    }

    fn answer(&self, question: Question) -> Asking<Option<Map<String, Value>>> {
        self.during(self.person.answer(question))
    }
}
