package main

const greetDefinition = `{
	"name": "greet",
	"description": "Greets a person by name. Call it when the user asks to say hello to someone.",
	"parameters": {
		"name": {
			"type": "string",
			"required": true,
			"description": "The name of the person to greet, such as Ada."
		}
	},
	"outputSchema": {
		"type": "object",
		"properties": {
			"greeting": {"type": "string", "description": "The sentence to say to them."}
		},
		"required": ["greeting"]
	},
	"annotations": {"readOnlyHint": true}
}`

type person struct {
	Name string `json:"name"`
}

type greeting struct {
	Greeting string `json:"greeting"`
}

func greet(args person) (greeting, error) {
	return greeting{Greeting: "Hello, " + args.Name + "!"}, nil
}

// apply runs when dsh loads the plugin. context is the JSON that dsh.h describes.
func apply(context []byte) error {
	return register(greetDefinition, greet)
}
