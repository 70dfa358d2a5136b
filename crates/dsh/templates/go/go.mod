module dsh-plugin-template

go 1.21
