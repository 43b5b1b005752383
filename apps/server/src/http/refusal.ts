import { TRPC_ERROR_CODES_BY_KEY } from "@trpc/server/rpc";

const HTTP_STATUS = {
  UNAUTHORIZED: 401,
  FORBIDDEN: 403,
  NOT_FOUND: 404,
  METHOD_NOT_SUPPORTED: 405,
  PAYLOAD_TOO_LARGE: 413,
  UNSUPPORTED_MEDIA_TYPE: 415,
  INTERNAL_SERVER_ERROR: 500,
  SERVICE_UNAVAILABLE: 503,
} as const;

/** An error in tRPC's shape, so that a client reads every refusal the same way. */
export function refusal(
  code: keyof typeof HTTP_STATUS,
  message: string,
  headers: Record<string, string> = {},
  details: object = {},
): Response {
  const httpStatus = HTTP_STATUS[code];
  return Response.json(
    {
      error: {
        message,
        code: TRPC_ERROR_CODES_BY_KEY[code],
        data: { code, httpStatus, ...details },
      },
    },
    { status: httpStatus, headers: { "cache-control": "no-store", ...headers } },
  );
}
