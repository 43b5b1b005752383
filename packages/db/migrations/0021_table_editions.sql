CREATE TABLE "table_editions" (
	"table_id" text NOT NULL,
	"effective_from" date NOT NULL,
	"contents" jsonb NOT NULL,
	"added_at" timestamp with time zone DEFAULT now() NOT NULL,
	CONSTRAINT "table_editions_table_id_effective_from_pk" PRIMARY KEY("table_id","effective_from")
);
